from playwright.sync_api import expect

from benchmarks.tab import PHONE


def test_typing_a_term_and_tapping_its_card_opens_the_view(visit):
    tab = visit(None, PHONE)
    tab.page.goto(tab.root)
    tab.page.get_by_label("Find a term").fill("auc")
    tab.page.get_by_role("link", name="AUC").tap()
    expect(tab.page).to_have_url(f"{tab.root}/roc?view=area")
    expect(tab.page.locator(".sw-keys")).to_contain_text("AUC")
