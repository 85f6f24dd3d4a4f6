{ Selects UTF-16 for the includes that serve both kinds of string. }
{$define WIDE}
{$define TChr := WideChar}
{$define PChr := PWideChar}
{$define TStr := UnicodeString}
{$define TRaw := UnicodeString}
{$define TChrArray := TUnicodeCharArray}
{$define TBuilder := TUnicodeStringBuilder}
{$define ReplaceIn := UnicodeStringReplace}
