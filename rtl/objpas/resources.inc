{ Translating resource strings. }

type
  PResourceEntry = ^TResourceEntry;
  TResourceEntry = packed record
    Text: PPointer;
    Name: ShortString;
  end;

var
  FirstResource: TResourceEntry; external name 'pxx.resourcestrings';
  { A resource string does not count its reference, so its texts are kept here. }
  Texts: array of record
    Place: PPointer;
    Original, Translated: AnsiString;
  end;

procedure SetUnitResourceStrings(const UnitName: ShortString; Translate: TResourceIterator; Arg: Pointer);
var
  Entry: PResourceEntry;
  Index: Integer = 0;
  Name, Text: AnsiString;
begin
  Entry := @FirstResource;
  while Entry^.Text <> nil do
  begin
    if Index = Length(Texts) then
    begin
      SetLength(Texts, Index + 1);
      Texts[Index].Place := Entry^.Text;
      Texts[Index].Original := AnsiString(Entry^.Text^);
    end;
    Name := LowerCase(Entry^.Name);
    Text := '';
    if (UnitName = '') or (Pos(LowerCase(UnitName) + '.', Name) = 1) then
      Text := Translate(Name, Texts[Index].Original, LongInt(Hash(Texts[Index].Original)), Arg);
    if Text <> '' then
    begin
      Entry^.Text^ := Pointer(Text);
      Texts[Index].Translated := Text;
    end;
    Entry := PResourceEntry(PByte(@Entry^.Name) + 1 + Length(Entry^.Name));
    Inc(Index);
  end;
end;

procedure SetResourceStrings(Translate: TResourceIterator; Arg: Pointer);
begin
  SetUnitResourceStrings('', Translate, Arg);
end;

procedure ResetResourceTables;
var
  I: Integer;
begin
  for I := 0 to High(Texts) do
    Texts[I].Place^ := Pointer(Texts[I].Original);
  Texts := nil;
end;

procedure FinalizeResourceTables;
begin
  ResetResourceTables;
end;
