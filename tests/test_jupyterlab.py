from tests.browser import PANEL, course, nudge, run_all, show_cell

COUNT_WIDGETS = f"""async () => {{
    const code = "import gc, ipywidgets; gc.collect(); " +
        "n = sum(isinstance(o, ipywidgets.Widget) and bool(o.comm) for o in gc.get_objects())";
    const kernel = {PANEL}.sessionContext.session.kernel;
    const reply = await kernel.requestExecute({{code, user_expressions: {{n: "n"}}}}).done;
    return Number(reply.content.user_expressions.n.data["text/plain"]);
}}"""


def test_a_learner_opens_the_course_runs_a_lesson_and_moves_a_slider(page, tmp_path):
    own_settings = tmp_path / "own settings"
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    with course(
        tmp_path / "내 과정", "ko", env={"JUPYTER_CONFIG_DIR": str(own_settings)}
    ) as address:
        page.goto(address())
        page.get_by_role("heading", name="00 · 시작하기").wait_for()
        assert page.get_by_role("menuitem", name="파일").is_visible()

        page.get_by_role("link", name="04 · 모델 선택").first.click()
        page.get_by_role("heading", name="04 · 모델 선택").wait_for()
        assert run_all(page) == []
        cell = show_cell(page, "explore.degree()")
        before, after = nudge(page, cell)
        assert before != after
        assert cell.locator("img.widget-image").get_attribute("title").startswith("3차 다항식")

        widgets = page.evaluate(COUNT_WIDGETS)
        run_all(page)
        assert page.evaluate(COUNT_WIDGETS) == widgets > 0
    assert not list(own_settings.rglob("*.jupyterlab-settings"))
    assert not [url for url in requests if url.startswith("http") and "127.0.0.1" not in url]
