{ Dest := Head + Tail, where Head is a temporary that probably holds what Dest does. Then Dest grows in place. }

procedure rtAnsiExtend(var Dest, Head: RawByteString; const Tail: RawByteString; CodePage: Word);
begin
  if Pointer(Dest) = Pointer(Head) then
  begin
    Head := '';
    rtAnsiAppend(Dest, Tail, CodePage);
  end
  else
    Dest := rtAnsiConcat(Head, Tail, CodePage);
end;

procedure rtUnicodeExtend(var Dest, Head: UnicodeString; const Tail: UnicodeString);
begin
  if Pointer(Dest) = Pointer(Head) then
  begin
    Head := '';
    rtUnicodeAppend(Dest, Tail);
  end
  else
    Dest := rtUnicodeConcat(Head, Tail);
end;

procedure rtArrayExtend(var Dest, Head: Pointer; Tail: Pointer; E: PElement);
begin
  if Dest = Head then
  begin
    ReplaceArray(Head, E, nil);
    rtArrayInsert(Dest, E, Tail, DynArraySize(Tail), High(SizeInt));
  end
  else
    ReplaceArray(Dest, E, rtArrayConcat(Head, Tail, E));
end;
