"""Pages for tests that need no Python, which takes far longer to start than they take to run."""

IDLE_PYTHON = """
window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
        new Real(options?.name?.includes("python") ? "data:text/javascript," : url),
});
"""


def without_python(context):
    """A new page, on which Python is for ever loading."""
    context.add_init_script(IDLE_PYTHON)
    return context.new_page()
