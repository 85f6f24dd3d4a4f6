{ Selects one-byte characters for the includes that serve both kinds of string. }
{$undef WIDE}
{$define TChr := AnsiChar}
{$define PChr := PAnsiChar}
{$define TStr := AnsiString}
{$define TRaw := RawByteString}
{$define TChrArray := TCharArray}
{$define TBuilder := TAnsiStringBuilder}
{$define ReplaceIn := StringReplace}
