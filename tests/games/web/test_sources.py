"""What can be checked of the page's files without a browser."""

import re

import pytest

from tests.system.browser.web.devices import FILES, texts

SCRIPTS = {file: file.read_text(encoding="utf-8") for file in FILES.rglob("*.js")}


@pytest.mark.parametrize("language", ["fa", "vi"])
def test_every_text_is_translated_and_keeps_its_placeholders(language):
    def placeholders(all_texts):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in all_texts.items()}

    assert placeholders(texts(language)) == placeholders(texts("en"))


def test_the_scripts_and_the_texts_name_the_same_keys():
    source = "\n".join(SCRIPTS.values())
    assert set(re.findall(r'\bt\(\s*"([\w.]+)"', source)) <= set(texts("en"))
    templates = re.findall(r"`(\w+\.[\w.]*\$\{[^`]*)`", source)
    families = "|".join(re.sub(r"\$\{.*?\}", ".+", one) for one in templates)
    unused = [
        key for key in texts("en") if f'"{key}"' not in source and not re.fullmatch(families, key)
    ]
    assert unused == []


def test_no_script_turns_a_string_into_markup_or_code():
    sinks = re.compile(r"(inner|outer)HTML|insertAdjacentHTML|document\.write|DOMParser|\beval\(")
    assert [file.name for file, source in SCRIPTS.items() if sinks.search(source)] == []
    assert len(SCRIPTS) > 1
