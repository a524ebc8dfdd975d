import shutil

from playwright.sync_api import expect

from support.programs import serving


def test_serve_reloads_on_each_kind_of_change_and_recovers_from_errors(new_page, project):
    with serving(project.folder) as url:
        page = new_page(f"{url}tutorials/draft/")
        heading, main = page.locator("h1"), page.locator("main")
        expect(heading).to_have_text("There is no such page")

        project.write("content/en/tutorials/draft.md", "# First")  # in folders that are new
        expect(heading).to_have_text("First")
        project.write("content/en/tutorials/draft.md", "\n![](puzzle:magic/4)")
        expect(main).to_contain_text("content/en/tutorials/draft.md:2: puzzle:magic/4")
        project.write("content/en/tutorials/.new", "# Second").replace(
            project.folder / "content/en/tutorials/draft.md"
        )
        expect(heading).to_have_text("Second")

        project.configure("titel = 1")
        expect(main).to_contain_text("Did you mean 'title'")
        project.configure('title = "Renamed"')
        expect(page).to_have_title("Second · Renamed")

        project.write("templates/document.html", "<h1>Own {{ title }}</h1>")
        expect(heading).to_have_text("Own Second")
        shutil.rmtree(project.folder / "templates")
        expect(heading).to_have_text("Second")


def test_mending_a_tutorial_keeps_the_authors_place(new_page, project):
    long = "# Long\n\n" + "A paragraph.\n\n" * 200
    project.write("content/en/tutorials/long.md", long)
    with serving(project.folder) as url:
        page = new_page(f"{url}tutorials/long/")
        page.evaluate("scrollTo(0, 3000)")
        for slip in "$\\foo$", "$\\baz$":
            project.write("content/en/tutorials/long.md", long + slip)
            expect(page.locator("main")).to_contain_text(slip.strip("$"))
        project.write("content/en/tutorials/long.md", long + "Mended.")
        expect(page.locator("main")).to_contain_text("Mended.")
        page.wait_for_function("scrollY === 3000")


def test_a_heading_shows_though_other_pages_style_its_id(new_page, project):
    names = ["Steps", "Share", "Try", "Check", "Player"]
    project.write("content/en/tutorials/t.md", "".join(f"## {name}\n" for name in names))
    with serving(project.folder) as url:
        page = new_page(f"{url}tutorials/t/")
        for media in "screen", "print":
            page.emulate_media(media=media)
            expect(page.locator(".prose h2:visible")).to_have_text(names)
