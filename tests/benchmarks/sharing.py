"""How questions fare while searches run: `python -m tests.benchmarks.sharing`.

One server on loopback is asked in turn, idle and then with as many searches as it takes at once.
"""

import json
import resource
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

from ruleproof.web.app import create_app
from tests.web.support import serving

HEAVY = {"scenario": "mages.energy.maximum", "until": "state.players.mage.energy > 4", "depth": 12}
QUESTION = "/api/ask?q=2+wards,+the+monster+hits+for+5.+Damage"

fetch = build_opener(ProxyHandler({})).open


def report(name, site, going_on):
    times = []
    while going_on(times):
        start = time.perf_counter()
        fetch(site + QUESTION).read()
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(0.02)
    print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}")


def main():
    with serving(create_app()) as site, ThreadPoolExecutor() as pool:
        fetch(site + QUESTION).read()
        report("idle", site, lambda times: len(times) < 100)
        searches = [pool.submit(fetch, f"{site}/api/explore", json.dumps(HEAVY).encode()) for _ in range(2)]
        report("beside two searches", site, lambda _: not all(search.done() for search in searches))
        print("searches:", *(json.load(search.result())["status"] for search in searches))
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
