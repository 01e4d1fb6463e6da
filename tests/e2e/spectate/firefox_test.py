"""`watch --web`, in headless Firefox."""

import page_test
from browsers import Firefox


class Page(page_test.Page):
    BROWSER = Firefox
