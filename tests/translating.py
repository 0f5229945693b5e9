"""Small translations for tests."""

import json

from game.text import catalogue
from game.text.languages import LANGUAGES


def po_text(code, messages, rule=None):
    """A .po file's text. The first message's msgstr is on line 9. A list gives plural forms."""
    rule = rule or LANGUAGES[code].plural_forms
    lines = ['msgid ""', 'msgstr ""', '"Content-Type: text/plain; charset=UTF-8\\n"']
    lines += [f'"Language: {code}\\n"', f'"Plural-Forms: {rule}\\n"']
    for key, text in messages.items():
        english = json.dumps(catalogue.english()[key], ensure_ascii=False)
        lines += ["", f'msgctxt "{key}"', f"msgid {english}"]
        if isinstance(text, list):
            lines.append(f"msgid_plural {english}")
            lines += [f'msgstr[{place}] "{form}"' for place, form in enumerate(text)]
        else:
            lines.append(f'msgstr "{text}"')
    return "\n".join(lines) + "\n"


def install(monkeypatch, folder, **languages):
    """Ship these translations, and no others."""
    folder.mkdir(exist_ok=True)
    monkeypatch.setattr(catalogue, "FOLDER", folder)
    for code, messages in languages.items():
        catalogue.po_file(code).write_text(po_text(code, messages), encoding="utf-8")
