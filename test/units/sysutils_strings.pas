{ SysUtils: strings, their helper, builders, encodings and GUIDs. }
program SysUtilsStrings;
{$mode objfpc}{$H+}
{ fpc converts between encodings only with cwstring. }
uses {$ifndef PXX} cwstring, {$endif} SysUtils;

procedure Show(const Parts: TStringArray);
begin
  WriteLn(Length(Parts), ' ', string.Join('|', Parts));
end;

procedure Show(const Bytes: TBytes);
var
  B: Byte;
begin
  for B in Bytes do
    Write(IntToHex(B), ' ');
  WriteLn;
end;

var
  S: string;
  P: PChar;
  Count: Integer;
  Builder: TStringBuilder;
  Encoding: TEncoding = nil;
  Id: TGuid;
begin
  WriteLn(UpperCase('aZ_1'), LowerCase('aZ_1'), Trim(#9' a '), '|', TrimLeft(' a '), '|', TrimRight(' a '), '|');
  WriteLn(CompareStr('a', 'd'), ' ', CompareStr('a', 'abc'), ' ', CompareText('a', '_'), ' ', SameText('a', 'A'));
  WriteLn(StringReplace('aAbaa', 'a', 'xy', [rfReplaceAll, rfIgnoreCase], Count), Count, StringReplace('aa', 'a', '',
    []));
  WriteLn(QuotedStr('it''s'), AnsiDequotedStr('"a""b"c', '"'), AnsiDequotedStr('plain', '"'), RightStr('abc', 5));
  WriteLn(IsValidIdent('a.b', True), IsValidIdent('a.', True, True), IsValidIdent('1a'), LastDelimiter('.,', 'a,b.c'));
  WriteLn(WrapText('The quick brown fox "jumps over" the lazy-dog againnnnnnnnnnnnn ok', '/', [' ', '-'], 10));
  Show(BytesOf(AdjustLineBreaks('a'#13'b'#13#10'c'#10, tlbsCRLF)));
  P := StrNew('text');
  WriteLn(StrLen(P), StrBufSize(P), StrUpper(P), StrPas(StrScan(P, 'X')));
  StrDispose(P);
  S := 'a,,"b,c",';
  Show(S.Split([',']));
  Show(S.Split([','], 2));
  Show(S.Split([','], TStringSplitOptions.ExcludeEmpty));
  Show(S.Split([','], TStringSplitOptions.ExcludeLastEmpty));
  Show(S.Split([','], '"'));
  Show(S.Split([',,', 'b,']));
  WriteLn(S.IndexOf(','), S.IndexOf(',', 3), S.IndexOf('c"'), S.IndexOf('x'), S.LastIndexOf(','), S.LastIndexOf(',',
    4));
  WriteLn(S.IndexOfAny(['b', 'c']), S.CountChar(','), S.Length, S.Chars[0], S.StartsWith('A', True), S.EndsWith(''));
  WriteLn(S.Substring(3, 5).DeQuotedString('"'), S.Remove(1, 2), S.PadLeft(11, '.'), S.Trim([',', 'a']), S.ToUpper);
  WriteLn(S.Replace(',', ';'), S.Contains('b,'), '12'.ToInteger, string.Join('-', [1, 'a', True]), S.GetHashCode);
  Builder := TStringBuilder.Create('one');
  Builder.Append(' ').Append(2).Append(True).Append('-', 3).AppendFormat('%d', [4]).Insert(0, '>').Remove(1, 1);
  WriteLn(Builder.Replace('--', '+').ToString, ' ', Builder.Length, Builder[1], Builder.ToString(1, 2));
  try
    Builder.Remove(5, 100);
  except
    on E: Exception do WriteLn(E.ClassName);
  end;
  Builder.Free;
  Show(TEncoding.UTF8.GetBytes(UnicodeString('a') + WideChar($20AC)));
  Show(TEncoding.Convert(TEncoding.UTF8, TEncoding.BigEndianUnicode, TBytes.Create($61, $C3, $A9)));
  WriteLn(TEncoding.GetBufferEncoding(TBytes.Create($FF, $FE, $61, 0), Encoding), Encoding.EncodingName);
  Id := StringToGUID('{0123abcd-4567-89AB-CDEF-0123456789AB}');
  WriteLn(GUIDToString(Id), Id.ToString(True), TryStringToGUID('{0123}', Id), IsEqualGUID(TGuid.NewGuid,
    TGuid.NewGuid));
  Show(StringToGUID('{0123abcd-4567-89AB-CDEF-0123456789AB}').ToByteArray(TEndian.Big));
end.
