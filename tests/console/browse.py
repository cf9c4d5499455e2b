"""Seeds an empty server, and runs each function `check_*` of checks.py and investigation.py in a tab of Chromium.

The browser is the one that CHROMIUM names, or `chromium` on PATH.
"""

import argparse
import json
import os
import shutil
import sys
import traceback
from pathlib import Path

import checks
import investigation
from playwright.sync_api import Error, expect, sync_playwright
from seed import Server, World
from tab import Tab

# Other tests may be keeping the machine busy.
PATIENCE_MS = 15_000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("admin_key")
    parser.add_argument(
        "others",
        type=json.loads,
        help="the URLs of the provider, and of the database's owner",
    )
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    chromium = shutil.which(os.environ.get("CHROMIUM") or "chromium")
    if not chromium:
        sys.exit("No Chromium: `sudo apt-get install chromium`, or set CHROMIUM.")

    world = World(Server(arguments.url, arguments.admin_key), **arguments.others)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        passed = [
            passes(check, Tab(browser, world, arguments.screenshots))
            for name, check in (vars(checks) | vars(investigation)).items()
            if name.startswith("check_")
        ]
    print(f"{sum(passed)} of {len(passed)} checks passed")
    sys.exit(0 if passed and all(passed) else 1)


def passes(check, tab):
    tab.page.set_default_timeout(PATIENCE_MS)
    try:
        check(tab, tab.world)
        tab.assert_clean()
    except (AssertionError, Error, LookupError, ValueError):
        print(f"FAILED {check.__name__}", *tab.faults, sep="\n")
        print(traceback.format_exc(), flush=True)
        return False
    finally:
        tab.context.close()
    print(f"ok {check.__name__}", flush=True)
    return True


main()
