"""Shows the value of a Variant or a Currency in gdb. Load it with: source pxx-gdb.py"""

from decimal import Decimal
from typing import Union

import gdb

ARRAY, BY_REFERENCE = 0x2000, 0x4000

# The field of TVarData that holds each kind of value.
PAYLOADS = {
    2: "VSmallInt", 3: "VInteger", 4: "VSingle", 5: "VDouble", 6: "VCurrency", 7: "VDate", 9: "VDispatch",
    10: "VError", 11: "VBoolean", 13: "VUnknown", 16: "VShortInt", 17: "VByte", 18: "VWord", 19: "VLongWord",
    20: "VInt64", 21: "VQWord",
}
ENCODINGS = {8: "utf-16-le", 0x100: "utf-8", 0x102: "utf-16-le"}


class VariantPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.fields = {field.name.lower(): value[field] for field in value.type.fields()}
        self.kind = int(self.fields["vtype"])

    def text(self) -> str:
        chars = self.fields["vpointer"]
        word, encoding = chars.type.sizeof, ENCODINGS[self.kind]
        if int(chars) == 0:
            return ""
        read = gdb.selected_inferior().read_memory
        length = int.from_bytes(read(int(chars) - word, word), "little")
        return bytes(read(int(chars), length * len(" ".encode(encoding)))).decode(encoding, "replace")

    def to_string(self) -> Union[str, gdb.Value]:
        if self.kind in PAYLOADS:
            return self.fields[PAYLOADS[self.kind].lower()]
        if self.kind in ENCODINGS:
            return "'" + self.text().replace("'", "''") + "'"
        if self.kind <= 1:
            return ("Unassigned", "Null")[self.kind]
        what = "reference to" if self.kind & BY_REFERENCE else "array of" if self.kind & ARRAY else "value of"
        return f"{what} type {self.kind & (ARRAY - 1)} at {int(self.fields['vpointer']):#x}"


class CurrencyPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.units = int(value["TenThousandths"])

    def to_string(self) -> str:
        return str(Decimal(self.units).scaleb(-4))


def find_printer(value: gdb.Value) -> Union[VariantPrinter, CurrencyPrinter, None]:
    name = value.type.strip_typedefs().name
    if name in ("Variant", "OleVariant"):
        return VariantPrinter(value)
    return CurrencyPrinter(value) if name == "Currency" else None


gdb.pretty_printers.append(find_printer)
