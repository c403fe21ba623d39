"""What people type into a code box. The server and the web table must read each alike."""

KEYBOARD, LINK, EMPTY = "join.switch_keyboard", "join.link_without_code", "join.code_needed"
SITE = "https://games.example.com"

READ = {
    "KQ7M2X": [
        "KQ7M2X",
        " kq7 m2x\n",
        "kq7-m2x",
        "KQ7\u2013M2X.",
        "“KQ7\u00a0M2X”",
        "\ufeffKQ7\u200bM2\u2060X\u200f",
        "\u2068KQ7M2X\u2069\u3164",
        "KQ۷M۲X",
        "KQ٧M٢X",
        "KQ७M२X",
        "KQ๗M๒X",
        "ＫＱ７\u3000ｍ２ｘ",
        "𝐊𝐐𝟕𝐌𝟐𝐗",
        "KQ7\ufe0f\u20e3M2X 🎉",
        f"{SITE}/join/KQ7M2X",
        f"{SITE}/join/kq7-m2x/",
        f"{SITE}/join/KQ7M2X?utm_source=zalo&utm_medium=social",
        f"{SITE}/join/KQ7M2X#top",
        f"{SITE}/join/KQ7%20M2X",
        f"{SITE}/join/KQ%DB%B7M2X",
        f"{SITE}/#/join/KQ7M2X",
        f"{SITE}/#/join/KQ7M2X?utm_source=zalo",
        f"{SITE}/#/join/KQ7M2X&fbclid=IwAR2",
        f"{SITE}/?utm_source=zalo&fbclid={'a1' * 150}#/join/KQ7M2X",
        f"{SITE}/?bad=%ff%#/join/KQ7M2X",
        f"{SITE}/%23/join/KQ7M2X",
        "https://out.example/l.php?u=https%3A%2F%2Fgames.example.com%2Fjoin%2FKQ7M2X&h=AT0",
        "http://192.168.1.23:8000/#/join/KQ7M2X",
        "http://join/#/join/KQ7M2X",
        "192.168.1.23:8000/JOIN/KQ7M2X",
        f"Come and play ({SITE}/join/KQ7M2X).",
        f"بیا بازی کنیم {SITE}/join/KQ7M2X\u200f زود باش",
    ],
    "X4QURE": ["X4QỦE", "x4qủe", "X4QU\u0309E"],
    "K7AS2M": ["K7Á2M"],
    "7EFG3A": ["7ÈG3A"],
    "3YX4AJ": ["3Ỹ4Ạ"],
    "DD4AA7": ["Đ4Â7"],
    "EE5AW2": ["ê5ă2"],
    "K4W7M2": ["K4Ư7M2"],
    "K4UW72": ["K4Ư72"],
    "R7DK2WQM9XHT": ["r7dk 2wqm 9xht", "R7DK2ƯQM9XHT", f"{SITE}/#/join/R7DK2WQM9XHT"],
    "R7DK2WQM9XHT4NCB": ["r7dk-2wqm-9xht-4ncb", f"{SITE}/#/claim/R7DK2WQM9XHT4NCB?utm_source=x"],
    # No code looks so. They are looked up as they are, and are unknown.
    "KQ7M2": ["KQ7M2"],
    "KQ0M1X": ["kq0m1x"],
}
REFUSED = {
    KEYBOARD: [
        "نض۷پ۲ط",  # The keys of KQ7M2X on a Persian keyboard.
        "KQ7M2Xط",
        "KQ7M2X\u064e",
        "КQ7М2Х",  # Cyrillic.
        "X4QUẺ",  # QUER, or QURE if the input method moved the tone.
        "K7ÁN2",  # ASN or ANS.
        "K7ĐA2",  # DDA or DAD.
        "K7Ấ2",  # AAS or ASA.
        "K7À2",  # ASF: the second tone replaced the first.
        "KQ7M2Ñ",
        "KQ7Ó2",
        f"{SITE}/join/نض۷پ۲ط",
    ],
    LINK: [f"{SITE}/", f"{SITE}/join/?utm_source=x", "games.example.com/#/history"],
    EMPTY: [" ", "--", "\u200c", "🎉"],
}

CASES = {typed: {"code": code} for code, forms in READ.items() for typed in forms} | {
    typed: {"problem": problem} for problem, forms in REFUSED.items() for typed in forms
}
