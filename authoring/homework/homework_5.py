# %% [markdown]
r"""
@en
# Homework 5 · Several classes, a network and a leak

Lessons 13–15. A confusion `matrix` is an array of counts, with true classes in rows.

@es
# Tarea 5 · Varias clases, una red y una fuga

Lecciones 13–15. `matrix` es una matriz de confusión: un array de recuentos con las clases reales en las filas.

@ko
# 과제 5 · 다중 클래스, 신경망, 데이터 누수

레슨 13–15의 내용입니다. `matrix`는 혼동 행렬로, 행이 실제 클래스인 개수 배열입니다.
"""

# %% [markdown]
r"""
@en
## Cohen's kappa

Return kappa, for any number of classes.

@es
## La kappa de Cohen

Devuelve la kappa, para cualquier número de clases.

@ko
## 코헨의 카파

클래스가 몇 개이든 카파를 구해서 반환하세요.
"""


# %% tags=["answer"]
def kappa(matrix):
    ### BEGIN SOLUTION
    shares = matrix / matrix.sum()
    chance = shares.sum(axis=1) @ shares.sum(axis=0)
    return (np.trace(shares) - chance) / (1 - chance)
    ### END SOLUTION


# %% tags=["test"] points=3
check("H5.1", kappa)
from mlcourse import metrics

case = np.random.RandomState(1).choice(4, size=(2, 200), p=[0.5, 0.25, 0.15, 0.1])
assert np.isclose(kappa(metrics.confusion_matrix(*case)), metrics.cohen_kappa_score(*case))


# %% tags=["wrong"] says="how common"
def kappa(matrix):
    return (np.trace(matrix) / matrix.sum() - 1 / 3) / (2 / 3)


# %% tags=["wrong"] says="Write it yourself"
from sklearn.metrics import cohen_kappa_score


def kappa(matrix):
    return cohen_kappa_score(*np.divmod(np.repeat(range(matrix.size), matrix.ravel()), len(matrix)))


# %% [markdown]
r"""
@en
## Macro F1

Return the macro average of the classes' F1 scores.

@es
## F1 macro

Devuelve el promedio macro de las puntuaciones F1 de las clases.

@ko
## 매크로 F1

클래스별 F1 점수의 매크로 평균을 반환하세요.
"""


# %% tags=["answer"]
def macro_f1(matrix):
    ### BEGIN SOLUTION
    return np.mean(2 * np.diag(matrix) / (matrix.sum(axis=0) + matrix.sum(axis=1)))
    ### END SOLUTION


# %% tags=["test"] points=3
check("H5.2", macro_f1)
from mlcourse import metrics

case = np.random.RandomState(1).choice(4, size=(2, 200), p=[0.5, 0.25, 0.15, 0.1])
expected = metrics.f1_score(*case, average="macro")
assert np.isclose(macro_f1(metrics.confusion_matrix(*case)), expected)


# %% tags=["wrong"] says="micro"
def macro_f1(matrix):
    return np.trace(matrix) / matrix.sum()


# %% [markdown]
r"""
@en
## Tame a network

Your data are two made-up rings, and some training labels are wrong. `validation_loss({})` trains a large network with no remedy. Find a remedy that brings its validation log loss under 0.5. Give a dictionary that sets one or more of `"lam"`, `"dropout"` and `"input_noise"`. Each try takes a moment, so keep a search to about ten tries per cell.

@es
## Doma una red

Tus datos son dos anillos inventados, y algunas etiquetas de entrenamiento están mal. `validation_loss({})` entrena una red grande sin ningún remedio. Encuentra un remedio que deje su pérdida logarítmica de validación por debajo de 0.5. Da un diccionario que fije una o varias de las claves `"lam"`, `"dropout"` e `"input_noise"`. Cada intento tarda un poco, así que no pases de unos diez por celda.

@ko
## 신경망 길들이기

데이터는 고리 모양의 가상 클래스 두 개이고, 훈련 레이블 일부가 잘못 붙어 있습니다. `validation_loss({})`는 큰 신경망을 아무 처방 없이 훈련합니다. 검증 로그 손실을 0.5 아래로 낮추는 처방을 찾으세요. `"lam"`, `"dropout"`, `"input_noise"` 가운데 하나 이상의 값을 정한 딕셔너리로 답합니다. 한 번 훈련하는 데 시간이 조금 걸리므로, 한 셀에서는 열 번 정도까지만 시도하세요.
"""

# %%
from mlcourse.metrics import log_loss
from mlcourse.models import LogisticRegression, NeuralNetwork


def validation_loss(remedy):
    train, (X_cv, y_cv) = homework.rings(STUDENT_ID)
    network = NeuralNetwork(hidden=(32, 32), max_steps=500, **remedy).fit(*train)
    return log_loss(y_cv, network.predict_proba(X_cv))


# %% tags=["answer"]
remedy = ...
### BEGIN SOLUTION
remedy = {"lam": 2.0}
### END SOLUTION

# %% tags=["test"] points=3
check("H5.3", remedy)
from mlcourse import metrics, models

fitted, (X_new, y_new) = homework.rings(STUDENT_ID)
tamed = models.NeuralNetwork(hidden=(32, 32), max_steps=500, **remedy).fit(*fitted)
assert metrics.log_loss(y_new, tamed.predict_proba(X_new)) < 0.51  # a margin for rounding

# %% tags=["claim"]
assert validation_loss({}) > 0.5 and validation_loss(remedy) < 0.5

# %% tags=["wrong"] says=""
remedy = {"lam": 1000}

# %% tags=["wrong"] says="unchanged"
remedy = {"lam": 0}

# %% [markdown]
r"""
@en
## Mend a leak

Your next data are pure noise, yet `leaky_error` finds far fewer than 50% mistakes. Write `honest_error`: the same method, with the leak mended. You may use `best_columns` and `LogisticRegression`.

@es
## Repara una fuga

Los datos siguientes son puro ruido y, aun así, `leaky_error` encuentra mucho menos de un 50% de errores. Escribe `honest_error`: el mismo método, pero sin la fuga. Puedes usar `best_columns` y `LogisticRegression`.

@ko
## 누수 고치기

다음 데이터는 순전히 잡음인데도 `leaky_error`가 구한 오분류율은 50%보다 훨씬 낮습니다. 방법은 같되 누수만 고친 `honest_error`를 작성하세요. `best_columns`와 `LogisticRegression`을 써도 됩니다.
"""

# %%
from mlcourse.splits import KFold

X, y = homework.noise(STUDENT_ID)
folds = list(KFold(5, shuffle=True, random_state=0).split(X))


def best_columns(X, y):
    difference = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return np.argsort(np.abs(difference))[-20:]


def leaky_error(X, y, folds):
    X = X[:, best_columns(X, y)]
    errors = []
    for train, validation in folds:
        model = LogisticRegression(lam=1).fit(X[train], y[train])
        errors.append(np.mean(model.predict(X[validation]) != y[validation]))
    return np.mean(errors)


print(f"{leaky_error(X, y, folds):.2f}")


# %% tags=["answer"]
def honest_error(X, y, folds):
    ### BEGIN SOLUTION
    errors = []
    for train, validation in folds:
        chosen = X[:, best_columns(X[train], y[train])]
        model = LogisticRegression(lam=1).fit(chosen[train], y[train])
        errors.append(np.mean(model.predict(chosen[validation]) != y[validation]))
    return np.mean(errors)
    ### END SOLUTION


# %% tags=["test"] points=5
check("H5.4", honest_error)
from mlcourse import models, splits

U, v = homework.noise("test")
pairs, wrong = list(splits.KFold(5).split(U)), 0
for a, b in pairs:
    top = U[:, np.argsort(np.abs(U[a][v[a] == 1].mean(0) - U[a][v[a] == 0].mean(0)))[-20:]]
    wrong += np.sum(models.LogisticRegression(lam=1).fit(top[a], v[a]).predict(top[b]) != v[b])
assert np.isclose(honest_error(U, v, pairs), wrong / 100)

# %% tags=["wrong"] says="near 0.5"
honest_error = leaky_error

# %% tags=["wrong"] says="Write it yourself"
from mlcourse.evaluation import cross_validate


def honest_error(X, y, folds):
    return cross_validate(LogisticRegression(lam=1), X[:, -20:], y, folds).mean


# %% [markdown]
r"""
@en
## The honest figure

What is the honest error on your own `X`, `y` and `folds`?

@es
## La cifra honesta

¿Cuál es el error honesto con tus propios `X`, `y` y `folds`?

@ko
## 누수 없는 오차

내 `X`, `y`, `folds`에서 누수 없이 구한 오분류율은 얼마인가요?
"""

# %% tags=["answer"]
error = ...
### BEGIN SOLUTION
error = honest_error(X, y, folds)
### END SOLUTION

# %% tags=["test"] points=2
check("H5.5", error)
from mlcourse import models, splits

U, v = homework.noise(STUDENT_ID)
pairs, wrong = list(splits.KFold(5).split(U)), 0
for a, b in pairs:
    top = U[:, np.argsort(np.abs(U[a][v[a] == 1].mean(0) - U[a][v[a] == 0].mean(0)))[-20:]]
    wrong += np.sum(models.LogisticRegression(lam=1).fit(top[a], v[a]).predict(top[b]) != v[b])
assert np.isclose(error, wrong / 100, atol=0.001)

# %% tags=["claim"]
assert leaky_error(X, y, folds) < min(0.35, error - 0.1)

# %% tags=["wrong"] says=""
error = leaky_error(X, y, folds)

# %% [markdown]
r"""
@en
## Explain

In `leaky_error`, no model is fitted on a validation row. How, then, did the answers reach it? And why is the loss that you reached with the network not the figure to report?

@es
## Explica

En `leaky_error`, ningún modelo se ajusta con filas de validación. Entonces, ¿cómo le llegaron las respuestas? ¿Y por qué la pérdida que conseguiste con la red no es la cifra que habría que publicar?

@ko
## 설명하기

`leaky_error`에서 검증 샘플로 훈련한 모델은 하나도 없습니다. 그렇다면 정답은 어떤 경로로 새어 들어갔을까요? 또, 신경망에서 얻은 검증 손실을 그대로 보고하면 안 되는 이유는 무엇일까요?
"""

# %% [markdown] tags=["written"] points=4
r"""
@en
The columns were chosen using every row's label, so they agree by chance with the validation labels too (2 points). The remedy was chosen by that same validation loss, which makes it optimistic; an untouched test set is needed (2 points).

@es
Las columnas se eligieron con las etiquetas de todas las filas, así que también coinciden por azar con las de validación (2 puntos). El remedio se eligió con esa misma pérdida de validación, que por eso es optimista; hace falta un conjunto de prueba intacto (2 puntos).

@ko
열을 고를 때 모든 샘플의 레이블을 썼으므로, 뽑힌 열은 검증 샘플의 레이블과도 우연히 들어맞습니다(2점). 처방을 바로 그 검증 손실로 골랐으므로 그 값은 실제보다 좋아 보입니다. 손대지 않은 테스트 세트가 필요합니다(2점).
"""
