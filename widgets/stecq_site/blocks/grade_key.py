"""The four grades, and how many decisions have each."""

from collections import Counter

from stecq.engine.readings import GRADES
from stecq_site.apparatus import fill
from stecq_site.apparatus.decisions import all_points
from stecq_site.blocks import PageContext


def render(page: PageContext) -> str:
    counts = Counter(point.decision.grade for point in all_points(page.edition))
    return fill("grade_key", page, grades=GRADES, counts=counts)
