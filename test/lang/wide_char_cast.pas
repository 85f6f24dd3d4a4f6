{ A cast from WideChar to Char converts, as an assignment does; one to Byte truncates. }
program wide_char_cast;
var
  W: WideChar;
begin
  W := #$161;
  WriteLn(Char(W), ' ', Byte(W));
  W := 'a';
  WriteLn(Char(W), ' ', Byte(W));
end.
