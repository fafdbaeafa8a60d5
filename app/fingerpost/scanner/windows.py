"""Starting a sweep on Windows, where netsh only lists what the last one found."""

import ctypes
import sys
import time

from fingerpost.errors import FingerpostError

_SWEEP_S = 4  # Windows requires of drivers that they finish within this.
_API_VERSION = 2
_ACCESS_DENIED = 5
# A WLAN_INTERFACE_INFO_LIST is a count and an index, then entries that each start with a GUID.
_LIST_HEADER_BYTES = 8
_INTERFACE_BYTES = 16 + 256 * 2 + 4


def request_scan() -> None:
    if sys.platform != "win32":
        raise FingerpostError("netsh scans only on Windows, but its saved output can be read here")
    try:
        wlan = ctypes.WinDLL("wlanapi")
    except OSError:
        raise FingerpostError("this Windows has no wireless LAN service") from None
    version, handle, interfaces = ctypes.c_ulong(), ctypes.c_void_p(), ctypes.c_void_p()
    if wlan.WlanOpenHandle(_API_VERSION, None, ctypes.byref(version), ctypes.byref(handle)):
        raise FingerpostError("the WLAN AutoConfig service is not running")
    try:
        if wlan.WlanEnumInterfaces(handle, None, ctypes.byref(interfaces)) or not interfaces.value:
            raise FingerpostError("Windows could not list its Wi-Fi adapters")
        first = interfaces.value + _LIST_HEADER_BYTES
        results = [
            wlan.WlanScan(handle, ctypes.c_void_p(first + i * _INTERFACE_BYTES), None, None, None)
            for i in range(ctypes.c_ulong.from_address(interfaces.value).value)
        ]
        wlan.WlanFreeMemory(interfaces)
    finally:
        wlan.WlanCloseHandle(handle, None)
    if _ACCESS_DENIED in results:
        raise FingerpostError("allow desktop apps under Settings, Privacy & security, Location")
    if 0 not in results:
        raise FingerpostError("no Wi-Fi adapter could scan; is Wi-Fi on?")
    time.sleep(_SWEEP_S)
