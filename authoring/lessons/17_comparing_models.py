# %% [markdown]
r"""
@en
**One model scores 91% and another 90%. Is the first really better?**

By the end of this lesson you can:

- put an interval on a test score, and on the difference between two;
- run McNemar's test, and say what its p-value does and does not mean;
- work out how many test rows a comparison needs.

@es
**Un modelo acierta el 91% y otro, el 90%. ¿De verdad es mejor el primero?**

Al terminar esta lección sabrás:

- dar un intervalo para un resultado de prueba y para la diferencia entre dos;
- aplicar la prueba de McNemar y explicar qué significa su valor p y qué no;
- calcular cuántas filas de prueba necesita una comparación.

@ko
**한 모델은 91%, 다른 모델은 90%를 맞혔습니다. 정말 앞의 모델이 더 좋을까요?**

이번 레슨을 마치면 다음을 할 수 있습니다.

- 테스트 점수와 두 점수의 차이에 신뢰 구간을 붙입니다.
- 맥니마 검정을 하고, p값이 뜻하는 것과 뜻하지 않는 것을 구별합니다.
- 모델을 비교하는 데 테스트 샘플이 몇 개 필요한지 계산합니다.
"""

# %%
import numpy as np

import mlcourse
from mlcourse import datasets, explore, plots
from mlcourse.exercises import check

mlcourse.set_language("en")

# %% [markdown]
r"""
@en
## When the worse model wins

A test set is only a sample. A model's *true* accuracy is what it would score on the whole population, so let's make up two classifiers for which we know it: 91% for A and 90% for B. A truly leads by one percentage point. They disagree on 10% of the rows, where one is right and the other wrong. We score both on 5,000 different test sets.

> **Predict.** With 100 rows in each test set, how often will B, the worse model, get the higher score: 1 time in 100, 1 in 10, or 1 in 3?

@es
## Cuando gana el peor

Un conjunto de prueba no es más que una muestra. La exactitud *real* de un modelo es la que obtendría con toda la población. Para conocerla, inventemos dos clasificadores: A acierta el 91% y B, el 90%. La ventaja real de A es de un punto porcentual. Discrepan en el 10% de las filas, en las que uno acierta y el otro falla. Vamos a evaluar los dos con 5000 conjuntos de prueba distintos.

> **Predice.** Con 100 filas en cada conjunto de prueba, ¿con qué frecuencia quedará por delante B, que es el peor: 1 de cada 100 veces, 1 de cada 10 o 1 de cada 3?

@ko
## 더 나쁜 모델이 이길 때

테스트 세트도 표본 하나일 뿐입니다. 모델의 실제 정확도는 모집단 전체에서 얻을 점수입니다. 이 값을 아는 가상의 분류기 둘을 만들어 보겠습니다. A는 91%, B는 90%여서 A가 실제로 1퍼센트포인트(%p) 앞섭니다. 두 모델은 샘플의 10%에서 답이 엇갈려, 한쪽은 맞히고 다른 쪽은 틀립니다. 서로 다른 테스트 세트 5,000개로 두 모델을 평가합니다.

> **예상해 보세요.** 테스트 세트마다 샘플이 100개라면, 더 나쁜 B의 점수가 더 높게 나오는 일은 100번에 한 번일까요, 10번에 한 번일까요, 3번에 한 번일까요?
"""

# %%
explore.worse_model_wins()

# %% tags=["claim"]
from mlcourse.explore.rivals import leads_of

leads = leads_of(0.01, 0.1, 0)
for seed in range(30):
    again = leads_of(0.01, 0.1, seed)
    assert 0.29 < np.mean(again[100] < 0) < 0.35 and 0.11 < np.mean(again[1000] < 0) < 0.18
    assert np.mean(again[5000] < 0) < 0.02
assert 0.4 < np.mean(leads_of(0, 0.1, 0)[10_000] > 0) < 0.6

# %% [markdown]
r"""
@en
**What you saw.** B wins on {{ np.mean(leads[100] < 0):.0% }} of the test sets, and ties on another {{ np.mean(leads[100] == 0):.0% }}. With 1,000 rows it still wins on {{ np.mean(leads[1000] < 0):.0% }}. Now set the true lead to 0: the models are equally good, yet most test sets still name a winner. Two bare scores cannot tell you whether a lead is skill or luck.

## An interval for one score

Back to the wines, and whether they are graded 7 or more. Model B is our usual logistic regression; the challenger, A, has degree 2. We shall score both on the test set. That is fair as long as both are fixed beforehand, we report both, and we tune nothing afterwards. (Lessons 11 and 16 opened these rows too. In a real project, the report would have to say so.)

@es
**Lo que has visto.** B gana en el {{ np.mean(leads[100] < 0):.0% }} de los conjuntos de prueba y empata en otro {{ np.mean(leads[100] == 0):.0% }}. Con 1000 filas todavía gana en el {{ np.mean(leads[1000] < 0):.0% }}. Pon ahora la ventaja real en 0: los modelos son igual de buenos y, aun así, la mayoría de los conjuntos proclama un ganador. Dos resultados a secas no permiten saber si una ventaja es mérito o suerte.

## Un intervalo para un resultado

Volvamos a los vinos y a predecir si su nota es de 7 o más. El modelo B es nuestra regresión logística de siempre; el aspirante, A, es de grado 2. Evaluaremos los dos con el conjunto de prueba. Es legítimo siempre que ambos estén decididos de antemano, publiquemos los dos resultados y no retoquemos nada después. (Las lecciones 11 y 16 ya abrieron estas filas. En un proyecto real, el informe tendría que decirlo).

@ko
**결과 살펴보기.** 테스트 세트의 {{ np.mean(leads[100] < 0):.0% }}에서 B가 이기고, {{ np.mean(leads[100] == 0):.0% }}에서는 비깁니다. 샘플이 1,000개여도 {{ np.mean(leads[1000] < 0):.0% }}에서는 B가 이깁니다. 이번에는 실제 차이를 0으로 놓아 보세요. 두 모델의 실력이 같은데도 대부분의 테스트 세트에서 승자가 나옵니다. 점수 두 개만 보아서는 그 차이가 실력인지 운인지 알 수 없습니다.

## 점수 하나의 신뢰 구간

7점 이상을 받은 와인인지 맞히는 문제로 돌아가겠습니다. 모델 B는 지금까지 써 온 로지스틱 회귀이고, 도전자 A는 2차 모델입니다. 이번에는 두 모델을 모두 테스트 세트로 평가합니다. 두 모델을 미리 확정하고, 두 점수를 모두 보고하고, 그 뒤에 아무것도 고치지 않는다면 문제가 없습니다. (레슨 11과 16에서 연 것과 같은 세트입니다. 실제 프로젝트라면 보고서에 이 사실을 밝혀야 합니다.)
"""

# %%
from mlcourse.models import LogisticRegression
from mlcourse.splits import train_validation_test_split

X, grade = datasets.white_wine()
y = (grade >= 7).astype(int)
X_train, X_cv, X_test, y_train, y_cv, y_test = train_validation_test_split(
    X, y, shuffle=True, random_state=0, stratify=y
)
model_a = LogisticRegression(degree=2, lam=1).fit(X_train, y_train)
model_b = LogisticRegression(lam=1).fit(X_train, y_train)

# %%
right_a = model_a.predict(X_test) == y_test
right_b = model_b.predict(X_test) == y_test
m = len(y_test)

print(m, f"{right_a.mean():.3f} {right_b.mean():.3f}")

# %% [markdown]
r"""
@en
A is ahead. (Positives are few, so even ZeroR scores {{ np.mean(y_test == 0):.3f }}.) How firm is A's score? An accuracy $\hat p$ measured on $m$ independent rows has a standard error of about $\sqrt{\hat p(1 - \hat p)/m}$, and the simplest 95% confidence interval reaches $z = 1.96$ standard errors to each side. That fails near 0 and 1: ten right out of ten would give "from 100% to 100%". The **Wilson interval** mends this, and pulls the centre a little towards ½:

$$\frac{\hat p + \frac{z^2}{2m} \;\pm\; z\sqrt{\frac{\hat p(1 - \hat p)}{m} + \frac{z^2}{4m^2}}}{1 + \frac{z^2}{m}}$$

> **Predict.** With {{ m }} test wines, how far will A's interval reach to each side: about 0.3 points, 1 point, or 3 points?

@es
A va por delante. (Como hay pocos positivos, hasta ZeroR obtiene {{ np.mean(y_test == 0):.3f }}). ¿Cuánto podemos fiarnos del resultado de A? Una exactitud $\hat p$ medida en $m$ filas independientes tiene un error estándar aproximado de $\sqrt{\hat p(1 - \hat p)/m}$, y el intervalo de confianza del 95% más sencillo se extiende $z = 1.96$ errores estándar a cada lado. Cerca de 0 y de 1 no funciona: diez aciertos de diez darían «del 100% al 100%». El **intervalo de Wilson** (*Wilson interval*) lo corrige, y desplaza un poco el centro hacia ½:

$$\frac{\hat p + \frac{z^2}{2m} \;\pm\; z\sqrt{\frac{\hat p(1 - \hat p)}{m} + \frac{z^2}{4m^2}}}{1 + \frac{z^2}{m}}$$

> **Predice.** Con {{ m }} vinos de prueba, ¿cuánto se extenderá a cada lado el intervalo de A: unos 0.3 puntos, 1 punto o 3 puntos?

@ko
A가 앞섭니다. (양성이 적어서 ZeroR의 정확도도 {{ np.mean(y_test == 0):.3f }}입니다.) 그런데 A의 점수는 얼마나 믿을 만할까요? 서로 독립인 샘플 $m$개로 잰 정확도 $\hat p$의 표준 오차는 약 $\sqrt{\hat p(1 - \hat p)/m}$입니다. 가장 단순한 95% 신뢰 구간은 양쪽으로 표준 오차의 $z = 1.96$배만큼 뻗습니다. 하지만 이 방법은 0이나 1 근처에서 통하지 않습니다. 열 개 중 열 개를 맞히면 구간이 '100%부터 100%까지'가 되어 버립니다. **윌슨 구간**(Wilson interval)은 이 문제를 고친 것으로, 구간의 중심도 ½ 쪽으로 조금 당깁니다.

$$\frac{\hat p + \frac{z^2}{2m} \;\pm\; z\sqrt{\frac{\hat p(1 - \hat p)}{m} + \frac{z^2}{4m^2}}}{1 + \frac{z^2}{m}}$$

> **예상해 보세요.** 테스트 와인은 {{ m }}개입니다. A의 구간은 양쪽으로 0.3%p, 1%p, 3%p 중 얼마쯤 뻗을까요?
"""

# %%
p_hat, z = right_a.mean(), 1.96
centre = (p_hat + z**2 / (2 * m)) / (1 + z**2 / m)
margin = z * np.sqrt(p_hat * (1 - p_hat) / m + z**2 / (4 * m**2)) / (1 + z**2 / m)

print(f"[{centre - margin:.3f}, {centre + margin:.3f}]")

# %% tags=["claim"]
assert y_train.mean() < 0.5 and np.mean(y_test == 0) < right_b.mean() < p_hat
assert 0.025 < margin < 0.03

# %% [markdown]
r"""
@en
**What you saw.** About {{ 100 * margin:.1f }} points to each side: far more than A's lead of {{ 100 * (p_hat - right_b.mean()):.1f }}. (Stratifying the split removes some luck, so this interval errs on the wide side.)

As in lesson 09, the 95% belongs to the recipe. To watch it work, we make up 100 test sets of this size for a model whose true accuracy is 0.8. `binomial` draws the number of right answers in each.

@es
**Lo que has visto.** Unos {{ 100 * margin:.1f }} puntos a cada lado: mucho más que la ventaja de A, que es de {{ 100 * (p_hat - right_b.mean()):.1f }}. (Estratificar la partición elimina parte del azar, así que este intervalo peca de ancho).

Como en la lección 09, el 95% es una propiedad del método. Para verlo en acción, inventamos 100 conjuntos de prueba de este tamaño para un modelo cuya exactitud real es 0.8. `binomial` sortea el número de aciertos en cada uno.

@ko
**결과 살펴보기.** 양쪽으로 약 {{ 100 * margin:.1f }}%p입니다. A가 앞선 폭({{ 100 * (p_hat - right_b.mean()):.1f }}%p)보다 훨씬 큽니다. (층화 추출로 나누면 운의 영향이 조금 줄어들므로, 이 구간은 넉넉하게 잡힌 편입니다.)

레슨 09에서 보았듯이 95%는 방법의 성공률입니다. 이를 눈으로 보기 위해, 실제 정확도가 0.8인 모델을 같은 크기의 가상 테스트 세트 100개로 평가해 보겠습니다. `binomial`은 세트마다 맞힌 개수를 뽑아 줍니다.
"""

# %%
from mlcourse.evaluation import wilson_interval

counts = np.random.RandomState(0).binomial(m, 0.8, size=100)
intervals = [wilson_interval(k, m) for k in counts]
plots.accuracy_intervals(intervals, truth=0.8)

# %% tags=["claim"]
assert np.allclose([*wilson_interval(right_a.sum(), m)], [centre - margin, centre + margin])
missed = sum(not low <= 0.8 <= high for low, high in intervals)
many = [wilson_interval(k, m) for k in np.random.RandomState(1).binomial(m, 0.8, size=4000)]
assert 2 <= missed <= 8 and 0.94 < np.mean([low <= 0.8 <= high for low, high in many]) < 0.96

# %% [markdown]
r"""
@en
Here {{ missed }} intervals miss; in the long run, about 5 in 100 do. You only ever get one, and cannot tell whether it is among the misses. An interval allows for the luck of the test rows and nothing else: not retraining on other rows, not leakage, and not a world that changes.

## Compare on the same rows

It is tempting to check whether A's and B's intervals overlap. Instead, put an interval on the *difference*. Each wine scores +1 if only A is right, −1 if only B is, and 0 otherwise, so the mean is A's lead. Resampling these values keeps each wine's two answers together: this is a **paired comparison**.

> **Predict.** Each score is uncertain by about {{ 100 * margin:.1f }} points. Will their difference be more uncertain than that, or less?

@es
Aquí fallan {{ missed }} intervalos; a la larga fallan unos 5 de cada 100. Tú solo tendrás uno, y no podrás saber si es de los que fallan. Además, un intervalo solo tiene en cuenta el azar de las filas de prueba: no cubre un nuevo entrenamiento con otras filas, ni una fuga de datos, ni un mundo que cambia.

## Comparar con las mismas filas

Es tentador mirar si los intervalos de A y B se solapan. Es mejor calcular un intervalo para la *diferencia*. Cada vino vale +1 si solo acierta A, −1 si solo acierta B y 0 en los demás casos, de modo que la media es la ventaja de A. Al remuestrear estos valores, las dos respuestas de cada vino van siempre juntas: es una **comparación pareada** (*paired comparison*).

> **Predice.** Cada resultado tiene un margen de unos {{ 100 * margin:.1f }} puntos. ¿El margen de su diferencia será mayor o menor?

@ko
여기서는 구간 {{ missed }}개가 참값을 놓쳤고, 길게 보면 100개 중 5개쯤이 놓칩니다. 현실에서 우리가 얻는 구간은 하나뿐이고, 그것이 참값을 놓친 구간인지는 알 수 없습니다. 또 이 구간에는 테스트 샘플이 뽑힐 때의 운만 반영됩니다. 다른 샘플로 다시 훈련할 때의 변동, 데이터 누수, 세상의 변화는 들어 있지 않습니다.

## 같은 샘플로 비교하기

A와 B의 구간이 겹치는지 보고 싶어지겠지만, 그보다는 차이의 구간을 직접 구해야 합니다. 와인마다 A만 맞히면 +1, B만 맞히면 −1, 그 밖에는 0을 매기면 그 평균이 A가 앞선 폭입니다. 이 값들을 복원 추출하면 한 와인에 대한 두 모델의 답이 늘 짝으로 움직입니다. 이를 **대응 비교**(paired comparison)라고 합니다.

> **예상해 보세요.** 두 점수는 각각 {{ 100 * margin:.1f }}%p쯤 불확실합니다. 두 점수의 차이는 이보다 더 불확실할까요, 덜 불확실할까요?
"""

# %%
lead = right_a.astype(int) - right_b
resamples = np.random.RandomState(0).choice(lead, size=(2000, m), replace=True)
low, high = np.percentile(resamples.mean(axis=1), [2.5, 97.5])

print(f"{lead.mean():.3f}  [{low:.3f}, {high:.3f}]")

# %% tags=["claim"]
b_low, b_high = wilson_interval(right_b.sum(), m)
assert abs((b_high - b_low) / 2 - margin) < 0.001
assert low < 0 < high and (high - low) / 2 < 0.65 * margin and np.mean(lead == 0) > 0.9

# %% [markdown]
r"""
@en
**What you saw.** Less: about {{ 50 * (high - low):.1f }} points to each side. The models agree on {{ np.mean(lead == 0):.0% }} of the wines, so an easy test set lifts both and that luck cancels. This is one reason why two models' intervals can overlap even when their difference is clear. Here it is not clear: the interval for the difference contains 0.

Wilson's formula is only for shares of rows, but the bootstrap also serves F1 or AUC. `bootstrap_interval` takes one model, and `paired_bootstrap_interval` takes two. Choose your metric before you look; we show a second one only to demonstrate the call.

@es
**Lo que has visto.** Menor: unos {{ 50 * (high - low):.1f }} puntos a cada lado. Los modelos coinciden en el {{ np.mean(lead == 0):.0% }} de los vinos, así que un conjunto de prueba fácil favorece a los dos y esa suerte se cancela. Es una de las razones por las que los intervalos de dos modelos pueden solaparse aunque su diferencia sea clara. Aquí no lo es: el intervalo de la diferencia contiene el 0.

La fórmula de Wilson solo sirve para proporciones de filas, mientras que el bootstrap vale también para F1 o AUC. `bootstrap_interval` se aplica a un modelo, y `paired_bootstrap_interval`, a dos. Elige la métrica antes de mirar los resultados; aquí usamos una segunda solo para mostrar la llamada.

@ko
**결과 살펴보기.** 덜 불확실합니다. 양쪽으로 약 {{ 50 * (high - low):.1f }}%p입니다. 두 모델은 와인의 {{ np.mean(lead == 0):.0% }}에서 같은 답을 냅니다. 쉬운 테스트 세트를 만나면 두 점수가 함께 오르므로, 빼면 그 운이 상쇄됩니다. 두 모델의 구간이 겹치더라도 차이는 분명할 수 있는 이유 중 하나입니다. 다만 이번에는 차이의 구간이 0을 포함하므로 분명하다고 말할 수 없습니다.

윌슨 공식은 샘플의 비율에만 쓸 수 있지만, 부트스트랩은 F1이나 AUC에도 쓸 수 있습니다. 모델이 하나이면 `bootstrap_interval`, 둘이면 `paired_bootstrap_interval`을 씁니다. 지표는 결과를 보기 전에 정해야 합니다. 여기서는 사용법을 보이려고 지표를 하나 더 구할 뿐입니다.
"""

# %%
from mlcourse.evaluation import bootstrap_interval
from mlcourse.metrics import roc_auc_score

h_a = model_a.predict_proba(X_test)[:, 1]
auc = bootstrap_interval(roc_auc_score, y_test, h_a)
auc

# %%
from mlcourse.evaluation import paired_bootstrap_interval

h_b = model_b.predict_proba(X_test)[:, 1]
auc_lead = paired_bootstrap_interval(roc_auc_score, y_test, h_a, h_b)
auc_lead

# %% tags=["claim"]
assert auc.low > 0.75 and auc_lead.low < 0 < auc_lead.estimate
only = [int(np.sum(lead == 1)), int(np.sum(lead == -1))]

# %% [markdown]
r"""
@en
A's AUC is well above chance, 0.5, but its lead over B is again in doubt.

## Could it be a coin?

Only A is right on {{ only[0] }} wines, and only B on {{ only[1] }}. Suppose that the two are equally accurate. Then each of these $n$ disagreements is the toss of a fair coin. **McNemar's exact test** asks how often coins would split at least this unevenly, in either direction:

$$\text{p-value} = 2 \sum_{i=0}^{k} \binom{n}{i} \frac{1}{2^n}$$

Here $k$ is the smaller of the two counts, and $\binom{n}{i}$ is the number of ways to pick $i$ tosses out of $n$. A result above 1 counts as 1.

@es
El AUC de A supera con claridad el 0.5 del azar, pero su ventaja sobre B vuelve a quedar en duda.

## ¿Podría ser una moneda?

En {{ only[0] }} vinos solo acierta A, y en {{ only[1] }} solo acierta B. Supongamos que los dos tienen la misma exactitud. Entonces cada una de esas $n$ discrepancias es como lanzar una moneda equilibrada. La **prueba exacta de McNemar** (*McNemar's exact test*; aquí «prueba» es un contraste estadístico, no el conjunto de prueba) calcula con qué frecuencia las monedas darían un reparto al menos así de desigual, en cualquiera de los dos sentidos:

$$\text{valor p} = 2 \sum_{i=0}^{k} \binom{n}{i} \frac{1}{2^n}$$

Aquí $k$ es el menor de los dos recuentos, y $\binom{n}{i}$ es el número de formas de elegir $i$ lanzamientos entre $n$. Si el resultado pasa de 1, se toma 1.

@ko
A의 AUC는 찍었을 때의 값인 0.5보다 분명히 높습니다. 그러나 B보다 나은지는 이번에도 알 수 없습니다.

## 동전 던지기와 다를까

A만 맞힌 와인은 {{ only[0] }}개, B만 맞힌 와인은 {{ only[1] }}개입니다. 두 모델의 정확도가 같다고 가정해 봅시다. 그러면 답이 엇갈린 $n$개 각각에서 누가 맞히는지는 공정한 동전 던지기와 같습니다. **맥니마 정확 검정**(McNemar's exact test)은 동전을 던졌을 때 어느 쪽으로든 이만큼 또는 그 이상 치우칠 확률을 구합니다.

$$p\text{값} = 2 \sum_{i=0}^{k} \binom{n}{i} \frac{1}{2^n}$$

$k$는 두 개수 가운데 작은 쪽이고, $\binom{n}{i}$는 $n$번 중 $i$번을 고르는 경우의 수입니다. 결과가 1을 넘으면 1로 봅니다.
"""

# %%
from math import comb

only_a, only_b = int(np.sum(lead == 1)), int(np.sum(lead == -1))
n, k = only_a + only_b, min(only_a, only_b)
p_value = min(1, 2 * sum(comb(n, i) for i in range(k + 1)) / 2**n)

print(f"{p_value:.3f}")

# %%
from mlcourse.evaluation import mcnemar_test

mcnemar_test(y_test, model_a.predict(X_test), model_b.predict(X_test))

# %% tags=["claim"]
from scipy.stats import binom

exact = mcnemar_test(y_test, model_a.predict(X_test), model_b.predict(X_test))
assert np.isclose(exact.p_value, p_value) and p_value > 0.3
needed = round(2.8**2 * 0.1 / 0.01**2)
assert round(needed, -2) == 7800
wins = np.random.RandomState(0).multinomial(needed, [0.055, 0.045, 0.9], 4000)[:, :2]
assert 0.76 < np.mean(2 * binom.cdf(wins[:, 1], wins.sum(axis=1), 0.5) < 0.05) < 0.83
wins = np.random.RandomState(0).multinomial(m, [0.05, 0.05, 0.9], 4000)[:, :2]
assert np.mean(2 * binom.cdf(wins.min(axis=1), wins.sum(axis=1), 0.5) < 0.05) < 0.05

# %% [markdown]
r"""
@en
The **p-value** says: *if* the models were equally accurate, a split at least this uneven would turn up {{ p_value:.0% }} of the time. That is no surprise at all. By convention, a p-value below 0.05 is called **statistically significant**; equally accurate models get one at most 1 time in 20. Take care:

- It is not the probability that the models are equal, and 1 − p is not the probability that A is better.
- A large p-value does not show that they are equal. Our data also fit a lead of {{ 100 * high:.1f }} points.
- A small one does not show that the lead matters. With enough rows, a trivial lead is significant.
- Try many models or metrics, and some lead will be significant by luck, as in lesson 04.

So we report: "On {{ m }} test wines, A leads in accuracy by {{ 100 * lead.mean():.1f }} points (95% interval {{ 100 * low:.1f }} to {{ 100 * high:.1f }}); this test set cannot tell the two apart."

## How many rows?

Plan before you test. Suppose that the models disagree on a share $d$ of the rows, and you care about a true lead of $\delta$ (delta). To get a significant result about four times in five, you need roughly

$$m \approx \frac{2.8^2\, d}{\delta^2}$$

test rows. The lead's standard error is about $\sqrt{d/m}$, and we want $\delta$ to be 2.8 of them: 1.96 to be significant, and 0.84 to spare for bad luck. For 91% against 90%, with $d = 0.1$ and $\delta = 0.01$, that is about 7,800 rows.

## Exercises

### 17.1 Test the simple interval

A model's true accuracy is `p`. The array `right` holds its number of right answers on each of many test sets of `m` rows. For each, build the simple interval $\hat p \pm 1.96\sqrt{\hat p(1 - \hat p)/m}$, and return the share of intervals that contain `p`.

@es
El **valor p** (*p-value*) dice lo siguiente: *si* los modelos tuvieran la misma exactitud, un reparto al menos así de desigual aparecería el {{ p_value:.0% }} de las veces. No tiene nada de raro. Por convención, un valor p menor que 0.05 se considera **estadísticamente significativo** (*statistically significant*); con dos modelos igual de exactos ocurre, como mucho, 1 de cada 20 veces. Pero cuidado:

- No es la probabilidad de que los modelos sean iguales, ni 1 − p es la probabilidad de que A sea mejor.
- Un valor p grande no demuestra que sean iguales. Nuestros datos también encajan con una ventaja de {{ 100 * high:.1f }} puntos.
- Uno pequeño no demuestra que la ventaja importe. Con suficientes filas, hasta una ventaja minúscula es significativa.
- Si pruebas muchos modelos o métricas, alguna diferencia saldrá significativa por pura casualidad, como en la lección 04.

Así que el informe dirá: «Con {{ m }} vinos de prueba, la exactitud de A supera a la de B en {{ 100 * lead.mean():.1f }} puntos (intervalo del 95%: de {{ 100 * low:.1f }} a {{ 100 * high:.1f }}); este conjunto de prueba no permite distinguir los dos modelos».

## ¿Cuántas filas hacen falta?

Haz la cuenta antes de evaluar. Supón que los modelos discrepan en una proporción $d$ de las filas y que te interesa detectar una ventaja real $\delta$ (delta). Para obtener un resultado significativo unas cuatro de cada cinco veces, necesitas aproximadamente

$$m \approx \frac{2.8^2\, d}{\delta^2}$$

filas de prueba. El error estándar de la ventaja ronda $\sqrt{d/m}$, y queremos que $\delta$ equivalga a 2.8 errores estándar: 1.96 para que sea significativa y 0.84 de reserva por si hay mala suerte. Para el 91% frente al 90%, con $d = 0.1$ y $\delta = 0.01$, salen unas 7800 filas.

## Ejercicios

### 17.1 Pon a prueba el intervalo sencillo

La exactitud real de un modelo es `p`. El array `right` contiene su número de aciertos en cada uno de muchos conjuntos de prueba de `m` filas. Construye para cada uno el intervalo sencillo $\hat p \pm 1.96\sqrt{\hat p(1 - \hat p)/m}$ y devuelve la proporción de intervalos que contienen `p`.

@ko
이 **p값**(p-value)의 뜻은 이렇습니다. 두 모델의 정확도가 같다고 가정할 때, 이만큼 또는 그 이상 치우친 결과가 나올 확률이 {{ p_value:.0% }}입니다. 전혀 놀랄 일이 아닙니다. 관례상 p값이 0.05보다 작으면 **통계적으로 유의하다**(statistically significant)고 합니다. 정확도가 같은 두 모델에서 그런 결과는 많아야 20번에 한 번꼴로 나옵니다. 다음을 조심하세요.

- p값은 두 모델이 같을 확률이 아닙니다. 1 − p도 A가 더 좋을 확률이 아닙니다.
- p값이 크다고 두 모델이 같은 것은 아닙니다. 우리 데이터는 A가 {{ 100 * high:.1f }}%p 앞서는 경우와도 들어맞습니다.
- p값이 작다고 그 차이가 중요한 것은 아닙니다. 샘플이 충분히 많으면 사소한 차이도 유의해집니다.
- 모델이나 지표를 많이 시도하면 레슨 04에서처럼 순전히 운으로 유의해지는 차이가 나옵니다.

따라서 이렇게 보고합니다. "테스트 와인 {{ m }}개에서 A의 정확도가 {{ 100 * lead.mean():.1f }}%p 앞섰으나(95% 신뢰 구간: {{ 100 * low:.1f }}%p부터 {{ 100 * high:.1f }}%p까지), 이 테스트 세트로는 두 모델의 우열을 가릴 수 없습니다."

## 샘플은 몇 개나 필요할까

테스트하기 전에 미리 따져 보세요. 두 모델의 답이 엇갈리는 비율을 $d$, 찾아내고 싶은 실제 차이를 $\delta$(델타)라고 합시다. 다섯 번에 네 번꼴로 유의한 결과를 얻으려면 테스트 샘플이 대략 이만큼 필요합니다.

$$m \approx \frac{2.8^2\, d}{\delta^2}$$

차이의 표준 오차는 약 $\sqrt{d/m}$이고, $\delta$가 그 2.8배가 되도록 잡은 식입니다. 1.96배는 유의해지는 데 필요한 몫이고, 0.84배는 운이 나쁠 때를 대비한 여유입니다. 91% 대 90%의 경우 $d = 0.1$, $\delta = 0.01$이므로 약 7,800개가 필요합니다.

## 연습 문제

### 17.1 단순한 구간 시험하기

어느 모델의 실제 정확도가 `p`입니다. 배열 `right`에는 샘플이 `m`개인 여러 테스트 세트에서 이 모델이 맞힌 개수가 들어 있습니다. 세트마다 단순한 구간 $\hat p \pm 1.96\sqrt{\hat p(1 - \hat p)/m}$을 구하고, 그중 `p`를 포함하는 구간의 비율을 반환해 보세요.
"""


# %%
def coverage(right, m, p):
    p_hat = ...
    margin = ...
    return ...


check("17.1", coverage)

# %% [markdown] tags=["hint"]
r"""
@en
No loop is needed: `p_hat` and `margin` are arrays, with one value per test set. An interval contains `p` when `p_hat` is no further than `margin` from it, and the mean of a boolean array is its share of `True`.

@es
No hace falta un bucle: `p_hat` y `margin` son arrays, con un valor por conjunto de prueba. Un intervalo contiene `p` si la distancia entre `p_hat` y `p` no supera `margin`, y la media de un array booleano es su proporción de `True`.

@ko
반복문은 필요 없습니다. `p_hat`과 `margin`은 테스트 세트마다 값이 하나씩 있는 배열입니다. `p_hat`과 `p`의 거리가 `margin` 이하이면 구간이 `p`를 포함합니다. 불리언 배열의 평균은 `True`의 비율입니다.
"""


# %% tags=["solution"]
def coverage(right, m, p):
    p_hat = right / m
    margin = 1.96 * np.sqrt(p_hat * (1 - p_hat) / m)
    return np.mean(np.abs(p_hat - p) <= margin)


# %% tags=["wrong"] says="true p"
def coverage(right, m, p):
    return np.mean(np.abs(right / m - p) <= 1.96 * np.sqrt(p * (1 - p) / m))


# %% tags=["wrong"] says="one standard error"
def coverage(right, m, p):
    return np.mean(np.abs(right / m - p) <= np.sqrt(right / m * (1 - right / m) / m))


# %% tags=["wrong"] says="only one limit"
def coverage(right, m, p):
    return np.mean(right / m - p <= 1.96 * np.sqrt(right / m * (1 - right / m) / m))


# %% [markdown]
r"""
@en
### 17.2 Plan a test set

Two models disagree on 6% of the validation rows. Replacing one with the other is worth the trouble only for a true lead of 2 points or more. About how many test rows do you need to detect a 2-point lead four times in five?

@es
### 17.2 Planifica un conjunto de prueba

Dos modelos discrepan en el 6% de las filas de validación. Cambiar uno por otro solo compensa si la ventaja real es de al menos 2 puntos. ¿Cuántas filas de prueba necesitas, aproximadamente, para detectar una ventaja de 2 puntos cuatro de cada cinco veces?

@ko
### 17.2 테스트 세트 크기 정하기

두 모델의 답이 검증 샘플의 6%에서 엇갈립니다. 실제 차이가 2%p는 되어야 모델을 바꾸는 수고를 할 만합니다. 이만한 차이를 다섯 번에 네 번꼴로 찾아내려면 테스트 샘플이 대략 몇 개 필요할까요?
"""

# %%
rows = ...

check("17.2", rows)

# %% [markdown] tags=["hint"]
r"""
@en
Both $d$ and $\delta$ are shares between 0 and 1. One point is 0.01.

@es
Tanto $d$ como $\delta$ son proporciones entre 0 y 1. Un punto es 0.01.

@ko
$d$와 $\delta$는 모두 0과 1 사이의 비율입니다. 1%p는 0.01입니다.
"""

# %% tags=["solution"]
rows = 2.8**2 * 0.06 / 0.02**2

# %% tags=["wrong"] says="squared"
rows = 2.8**2 * 0.06 / 0.02

# %% tags=["wrong"] says="as shares"
rows = 2.8**2 * 6 / 2**2

# %% tags=["wrong"] says="half the time"
rows = 1.96**2 * 0.06 / 0.02**2

# %% tags=["claim"]
assert round(2 * binom.cdf(14, 44, 0.5), 2) == 0.02
drawn = np.random.RandomState(0).multinomial(1000, [0.03, 0.014, 0.956], 20_000) @ [1, -1, 0]
assert np.percentile(drawn, [2.5, 97.5]).tolist() == [3, 29]

# %% [markdown]
r"""
@en
### 17.3 Audit a report

A colleague fixed two models in advance, and compared their accuracy once:

> Of 1,000 test rows, only A was right on 30, and only B on 14. McNemar's test gives p = 0.02. The paired 95% interval for A's lead runs from 0.3 to 2.9 points.

The report then draws four conclusions. Which one does **not** follow?

- **a.** On this test set, A's accuracy is 1.6 points above B's.
- **b.** Equally accurate models would give a split at least this uneven about 2% of the time.
- **c.** A's true lead may well be less than one point.
- **d.** There is a 2% chance that the models are equally accurate.

@es
### 17.3 Revisa un informe

Una compañera eligió de antemano dos modelos y comparó su exactitud una sola vez:

> De 1000 filas de prueba, en 30 solo acertó A y en 14 solo acertó B. La prueba de McNemar da p = 0.02. El intervalo pareado del 95% para la ventaja de A va de 0.3 a 2.9 puntos.

Después, el informe saca cuatro conclusiones. ¿Cuál **no** se deduce de estos datos?

- **a.** En este conjunto de prueba, la exactitud de A supera a la de B en 1.6 puntos.
- **b.** Dos modelos igual de exactos darían un reparto al menos así de desigual cerca del 2% de las veces.
- **c.** La ventaja real de A bien podría ser de menos de un punto.
- **d.** Hay un 2% de probabilidad de que los modelos sean igual de exactos.

@ko
### 17.3 보고서 검토하기

동료가 두 모델을 미리 확정한 뒤 정확도를 한 번 비교했습니다.

> 테스트 샘플 1,000개 중 A만 맞힌 것은 30개, B만 맞힌 것은 14개입니다. 맥니마 검정의 p값은 0.02입니다. 대응 비교로 구한 차이의 95% 신뢰 구간은 0.3%p부터 2.9%p까지입니다.

보고서는 이어서 결론 네 가지를 내립니다. 이 가운데 **잘못된** 결론은 무엇일까요?

- **a.** 이 테스트 세트에서는 A의 정확도가 B보다 1.6%p 높습니다.
- **b.** 두 모델의 정확도가 같다면 이만큼 또는 그 이상 치우친 결과는 약 2%의 확률로 나옵니다.
- **c.** A가 실제로 앞서는 폭은 1%p가 안 될 수도 있습니다.
- **d.** 두 모델의 정확도가 같을 확률은 2%입니다.
"""

# %%
answer = ...  # "a", "b", "c", "d"

check("17.3", answer)

# %% [markdown] tags=["hint"]
r"""
@en
Two of the sentences mention 2%. In each, what is assumed, and what is given a probability?

@es
Dos de las frases mencionan el 2%. En cada una, ¿qué se da por supuesto y a qué se le asigna una probabilidad?

@ko
2%가 나오는 문장이 둘 있습니다. 각각 무엇을 가정하고, 무엇의 확률을 말하고 있나요?
"""

# %% [markdown] tags=["solution"]
r"""
@en
Sentence b gives the probability of such data, assuming equal models. Sentence d turns that round, into the probability of equal models, given the data. These are different numbers, just as recall and precision are, and the test computes only the first.

@es
La frase b da la probabilidad de unos datos así, suponiendo que los modelos son iguales. La frase d le da la vuelta: habla de la probabilidad de que los modelos sean iguales, vistos los datos. Son números distintos, como lo son la sensibilidad y la precisión, y la prueba de McNemar solo calcula el primero.

@ko
b는 두 모델이 같다고 가정했을 때 이런 데이터가 나올 확률입니다. d는 이를 뒤집어, 이런 데이터가 나왔을 때 두 모델이 같을 확률을 말합니다. 재현율과 정밀도가 다르듯이 이 둘은 서로 다른 값이고, 검정이 계산하는 것은 앞의 것뿐입니다.
"""

# %% tags=["solution"]
answer = "d"

# %% tags=["wrong"] says="1.6 points"
answer = "a"

# %% tags=["wrong"] says="just what a p-value"
answer = "b"

# %% tags=["wrong"] says="which leads agree"
answer = "c"

# %% [markdown]
r"""
@en
## The same in scikit-learn

scikit-learn has neither the Wilson interval nor McNemar's test. SciPy, which is installed with it, gives both through `binomtest`, its test for coin tosses.

@es
## Lo mismo con scikit-learn

scikit-learn no incluye ni el intervalo de Wilson ni la prueba de McNemar. SciPy, que se instala con él, ofrece ambos mediante `binomtest`, su prueba para lanzamientos de moneda.

@ko
## scikit-learn으로 해 보기

scikit-learn에는 윌슨 구간도 맥니마 검정도 없습니다. 함께 설치되는 SciPy의 동전 던지기 검정 함수 `binomtest`로 둘 다 구할 수 있습니다.
"""

# %%
from scipy.stats import binomtest

wilson = binomtest(int(right_a.sum()), m).proportion_ci(method="wilson")
mcnemar = binomtest(only_a, only_a + only_b, p=0.5)

print(f"[{wilson.low:.3f}, {wilson.high:.3f}]  {mcnemar.pvalue:.3f}")

# %% tags=["claim"]
assert np.allclose([*wilson, mcnemar.pvalue], [centre - margin, centre + margin, p_value])

# %% [markdown]
r"""
@en
These are the interval and the p-value that we computed by hand.

## Summary

- A test score is an estimate: report it with an interval. Telling 91% from 90% usually takes thousands of rows.
- Compare models on the same rows, with an interval for their difference.
- A p-value says how often equally good models would differ at least this much. It is not the probability that they are equal.

@es
Son el mismo intervalo y el mismo valor p que calculamos a mano.

## Resumen

- Un resultado de prueba es una estimación: acompáñalo de un intervalo. Para distinguir el 91% del 90% suelen hacer falta miles de filas.
- Compara los modelos con las mismas filas y da un intervalo para su diferencia.
- El valor p indica con qué frecuencia dos modelos igual de buenos mostrarían al menos esta diferencia. No es la probabilidad de que sean iguales.

@ko
앞에서 직접 계산한 구간, p값과 같습니다.

## 정리

- 테스트 점수는 추정값이므로 신뢰 구간과 함께 보고합니다. 91%와 90%를 가리려면 보통 샘플이 수천 개 필요합니다.
- 모델은 같은 샘플로 비교하고, 차이의 신뢰 구간을 구합니다.
- p값은 실력이 같은 두 모델 사이에 이만큼 또는 그 이상의 차이가 날 확률입니다. 두 모델이 같을 확률이 아닙니다.
"""
