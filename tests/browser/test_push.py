"""Keeping a push subscription. The browser's push service is a stand-in, since a real one is out of reach."""

import base64

from playwright.sync_api import expect

# What the browser has subscribed to is kept in a cache, which pages and the worker share.
STAND_IN = """
async ([root, keys]) => {
  const store = () => caches.open("stand-in");
  const made = (endpoint) => ({
    endpoint,
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => (await store()).delete(root),
  });
  PushManager.prototype.getSubscription = async () => {
    const kept = await (await store()).match(root);
    return kept ? made(await kept.text()) : null;
  };
  PushManager.prototype.subscribe = async () => {
    const endpoint = `${root}/no-service/${crypto.randomUUID()}`;
    await (await store()).put(root, new Response(endpoint));
    return made(endpoint);
  };
}
"""
KEYS = {"p256dh": base64.urlsafe_b64encode(bytes(65)).decode(), "auth": base64.urlsafe_b64encode(bytes(16)).decode()}


def test_a_subscription_that_the_browser_has_reset_is_renewed_but_not_one_that_was_ended(site, browse):
    home = site.api("/players", {"name": "Bo"})["token"]
    page = browse("about:blank", permissions=["notifications"])
    page.add_init_script(f"({STAND_IN})({[site.url, KEYS]})")
    page.goto(f"{site.url}/p/{home}/channels")
    with page.context.expect_event("serviceworker") as started:
        page.get_by_role("button", name="Turn on alerts").click()
    expect(page.get_by_role("button", name="Turn on alerts")).to_have_count(0)
    worker = started.value
    worker.evaluate(STAND_IN, [site.url, KEYS])

    def ids():
        return [subscription["id"] for subscription in site.api(f"/players/{home}/push")["subscriptions"]]

    def renewed_by(trigger):
        [old] = ids()
        page.evaluate("caches.delete('stand-in')")
        trigger()
        for _ in range(400):
            if old not in ids():
                return len(ids()) == 1
            page.wait_for_timeout(50)
        return False

    assert renewed_by(lambda: page.goto(f"{site.url}/about"))
    event = "dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil() {} }))"
    assert renewed_by(lambda: worker.evaluate(event))

    page.goto(f"{site.url}/p/{home}/channels")
    page.locator("button[name=end]").click()
    expect(page.get_by_role("button", name="Turn on alerts")).to_be_visible()
    page.evaluate("caches.delete('stand-in')")
    page.reload()
    expect(page.get_by_role("button", name="Turn on alerts")).to_be_visible()
    assert ids() == []
