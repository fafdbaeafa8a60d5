"""What an APK uses of the platform, and the Android version that brought each part.

The compiler sees a newer Android than the app's minimum, so it cannot tell. After using a new
class, method or field, add its "Added in API level" from Android's reference to api_levels.txt, or
rewrite that file from an SDK's platforms/*/data/api-versions.xml:

    python -m tests.android.platform_calls android_client/fingerpost.apk API_VERSIONS_XML
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from tests.android.tools import output

LEVELS = Path(__file__).with_name("api_levels.txt")
_OWN = "org/fingerpost/"


def platform_uses(apk):
    """For each `class` or `class#member` of the platform, the app's classes that use it."""
    blocks = output("dexdump", "-d", apk).split("Class descriptor  : 'L")[1:]
    bodies = {block.partition(";")[0]: block for block in blocks}
    parents = {
        name: re.findall(r"(?:Superclass|#\d+) +: 'L(\S+);'", b) for name, b in bodies.items()
    }
    declared = {
        (name, member + (kind if kind.startswith("(") else ""))
        for name, body in bodies.items()
        for member, kind in re.findall(r"name +: '(.+)'\n +type +: '(.+)'", body)
    }

    def provider(owner, member):
        """The platform class from which an app class inherits a member; None if it is the app's."""
        if not owner.startswith(_OWN):
            return owner
        if (owner, member) in declared:
            return None
        found = [provider(parent, member) for parent in parents[owner]]
        return None if None in found else found[0]

    uses = defaultdict(set)
    for name, body in bodies.items():
        code = re.sub(r"const-string.*", "", body)
        for mentioned in re.findall(r"L((?:android|javax?|org)/[\w/$]+);", code):
            if not mentioned.startswith(_OWN):
                uses[mentioned].add(name)
        for owner, member, kind in re.findall(r" L([\w/$]+);\.(\S+):(\S+) //", code):
            member += kind if kind.startswith("(") else ""
            if source := provider(owner, member):
                uses[f"{source}#{member}"].add(name)
    return uses


def recorded_levels():
    return {use: int(level) for level, use in map(str.split, LEVELS.read_text().splitlines())}


def _level(classes, name, member):
    """None for what is not public API."""
    if (element := classes.get(name)) is None:
        return None
    since = int(element.get("since", 1))
    levels = [] if member else [since]
    for child in element:
        added = int(child.get("since", since))
        if child.get("name") == member:
            levels.append(added)
        elif child.tag in ("extends", "implements") and not member.startswith("<init>"):
            inherited = _level(classes, child.get("name"), member)
            levels += [max(added, inherited)] if inherited else []
    return min(levels, default=None)


def record(apk, api_versions):
    classes = {
        element.get("name"): element for element in ElementTree.parse(api_versions).getroot()
    }
    levels = {use: _level(classes, *use.partition("#")[::2]) for use in sorted(platform_uses(apk))}
    if hidden := [use for use, level in levels.items() if level is None]:
        sys.exit(f"Not in Android's public API: {hidden}")
    LEVELS.write_text("".join(f"{level} {use}\n" for use, level in levels.items()))


if __name__ == "__main__":
    record(*sys.argv[1:])
