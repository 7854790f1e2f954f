"""docs/examples/page.html, opened from the disk as its comment says."""

from pathlib import Path

from playwright.sync_api import expect

PAGE = Path(__file__).parents[2] / "docs" / "examples" / "page.html"


def test_example_page_deals_makes_every_move_and_survives_a_reload(
    serve, plain_deck, chromium, dial
):
    server = serve("--deck", plain_deck, "--seed", 1, "--web", 0, "--allow-origin", "null")
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(f"{PAGE.as_uri()}?gateway=127.0.0.1:{server.web_port}&name=<b>Ana")
        expect(page.get_by_role("status")).to_have_text("<b>Ana 0")
        others = [dial(server).join(name) for name in ("Beto", "Carla", "Diego")]
        page.get_by_role("button", name="start").click()

        def move(action):
            expect(page.get_by_role("button")).to_have_text(action)
            page.get_by_role("checkbox").first.check()
            if action == "clue":
                page.get_by_label("Your clue").fill("colder than it looks")
            page.get_by_role("button").click()

        move("clue")
        clue = others[0].until(lambda state: state["clue"])["clue"]
        assert clue["text"] == "colder than it looks"
        page.wait_for_function("[...document.images].every((image) => image.naturalWidth === 40)")
        page.reload()
        for _ in ("decoy", "vote"):
            for other in others:
                other.answer_prompt()
        others[0].answer_prompt()
        move("decoy")
        others[0].sync()
        others[0].until(lambda state: not state["players"][0]["waiting"])
        for other in others[1:]:
            other.answer_prompt()
        move("vote")
        others[0].sync()
        state = others[0].until(lambda state: not state["players"][0]["waiting"])
        assert (state["round"], state["phase"]) == (2, "vote")
        scores = ", ".join(f"{player['name']} {player['score']}" for player in state["players"])
        expect(page.get_by_role("status")).to_have_text(scores)
