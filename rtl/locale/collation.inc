{ Orders text by a locale's LC_COLLATE.

  Text is cut into elements: characters, or groups such as the Czech ch. An element has a list of weights for each
  level, typically for the letter, its accent and its case. A later level counts only where the earlier ones agree. }

type
  { The top byte is the number of the element's rule, and the rest the place of its weights. }
  TElement = LongInt;
  TElements = array of TElement;

  { Walks the weights of one level. }
  TCursor = record
    Elements: TElements;
    Level: LongInt;
    Reached: SizeInt;          { the elements before this one have been visited, or lie in the run below }
    RunStart, RunEnd: SizeInt; { what remains of a run that is walked backwards }
    Weight, LastWeight: PLongInt;
    Skipped: SizeInt;          { how many elements without weights came before the present one }
  end;

const
  Backwards = 2;
  ByPosition = 4;

var
  LevelCount: LongInt;  { 0 if the order is that of the code points }
  Rules: PByte;
  FirstCharacters, Weights, Groups, RangeElements: PLongInt;

procedure LoadCollation(Locale: PLocaleFile);
begin
  LevelCount := PLongInt(ItemOf(Locale, 0))^;
  Rules := ItemOf(Locale, 1);
  FirstCharacters := ItemOf(Locale, 9);
  Weights := ItemOf(Locale, 10);
  Groups := ItemOf(Locale, 11);
  RangeElements := ItemOf(Locale, 12);
end;

{ A locale's tables for all of Unicode have three levels, with 0 for what is absent. }
function LookUp(Table: PLongInt; Code: LongInt): LongInt;
type
  TShape = record
    TopShift, TopCount, MiddleShift, MiddleMask, BottomMask: LongInt;
    Top: array[0..0] of LongInt;
  end;
var
  Shape: ^TShape absolute Table;
begin
  if Code shr Shape^.TopShift >= Shape^.TopCount then
    Exit(0);
  Result := Shape^.Top[Code shr Shape^.TopShift];
  if Result <> 0 then
    Result := PLongInt(PByte(Table) + Result)[Code shr Shape^.MiddleShift and Shape^.MiddleMask];
  if Result <> 0 then
    Result := PLongInt(PByte(Table) + Result)[Code and Shape^.BottomMask];
end;

{ Next stands behind a character with which several elements begin, and Group at the first of them. A group is its
  element, a count and that many further characters; or the negated start of a row of elements, a count, and the
  characters of the first and the last of the row. The list ends with the character alone. }
function LongestElement(Group: PLongInt; var Next: PLongInt; Limit: PLongInt): TElement;
var
  Count: LongInt;
  Lowest, Highest: PLongInt;
begin
  repeat
    Count := Group[1];
    Lowest := Group + 2;
    Highest := Lowest + Count * Ord(Group[0] < 0);
    if Count = 0 then
      Exit(Group[0]);
    if (Next + Count <= Limit) and (CompareDWord(Next^, Lowest^, Count - 1) = 0) and
      (Next[Count - 1] >= Lowest[Count - 1]) and (Next[Count - 1] <= Highest[Count - 1]) then
      Break;
    Group := Highest + Count;
  until False;
  Result := Group[0];
  if Result < 0 then
    Result := RangeElements[Next[Count - 1] - Lowest[Count - 1] - Result];
  Inc(Next, Count);
end;

function ElementsOf(const S: UnicodeString): TElements;
var
  Next, Limit: PLongInt;
  Element: TElement;
  Count: SizeInt = 0;
begin
  { The elements replace the characters as these are read. }
  Result := TElements(UnicodeStringToUCS4String(S));
  Next := Pointer(Result);
  Limit := Next + High(Result);
  while Next < Limit do
  begin
    Element := LookUp(FirstCharacters, Next^);
    Inc(Next);
    if Element < 0 then
      Element := LongestElement(Groups - Element, Next, Limit);
    Result[Count] := Element;
    Inc(Count);
  end;
  SetLength(Result, Count);
end;

function Follows(Element: TElement; Level: LongInt; Rule: Byte): Boolean; inline;
begin
  Result := Rules[Element shr 24 * LevelCount + Level] and Rule <> 0;
end;

procedure Rewind(var Cursor: TCursor; Level: LongInt);
begin
  Cursor.Level := Level;
  Cursor.Reached := 0;
  Cursor.RunStart := 0;
  Cursor.RunEnd := 0;
  Cursor.Weight := nil;
  Cursor.LastWeight := nil;
end;

function NextElement(var Cursor: TCursor; out Element: TElement): Boolean;
begin
  with Cursor do
  begin
    if RunEnd = RunStart then
    begin
      if Reached = Length(Elements) then
        Exit(False);
      RunStart := Reached;
      repeat
        Inc(Reached);
      until (Reached = Length(Elements)) or not Follows(Elements[RunStart], Level, Backwards) or
        not Follows(Elements[Reached], Level, Backwards);
      RunEnd := Reached;
    end;
    Dec(RunEnd);
    Element := Elements[RunEnd];
    { glibc's strcoll passes over the last element but one of a run within the text. Agree with other programs. }
    if (RunEnd = Reached - 1) and (RunEnd > RunStart) and (Reached < Length(Elements)) then
      Dec(RunEnd);
  end;
  Result := True;
end;

{ Steps to the next weight, and tells whether there is one. The weights of each level follow their count. }
function Advance(var Cursor: TCursor): Boolean;
var
  Element: TElement;
  I: LongInt;
begin
  Cursor.Skipped := -1;
  while Cursor.Weight = Cursor.LastWeight do
  begin
    if not NextElement(Cursor, Element) then
      Exit(False);
    Cursor.Weight := Weights + Element and $FFFFFF;
    for I := 1 to Cursor.Level do
      Inc(Cursor.Weight, Cursor.Weight^ + 1);
    Cursor.LastWeight := Cursor.Weight + Cursor.Weight^;
    Inc(Cursor.Skipped);
  end;
  Inc(Cursor.Weight);
  Result := True;
end;

function CompareLevel(var A, B: TCursor; Positional: Boolean): PtrInt;
var
  HasA, HasB: Boolean;
begin
  repeat
    HasA := Advance(A);
    HasB := Advance(B);
    if not (HasA and HasB) then
      Exit(Ord(HasA) - Ord(HasB));
    if Positional and (A.Skipped <> B.Skipped) then
      Exit(A.Skipped - B.Skipped);
    Result := A.Weight^ - B.Weight^;
    if Positional and (Result = 0) then
      Result := Ord(A.Weight < A.LastWeight) - Ord(B.Weight < B.LastWeight);
  until Result <> 0;
end;

function Collate(const S, T: UnicodeString): PtrInt;
var
  A, B: TCursor;
  Level: LongInt;
begin
  if (S = '') or (T = '') then
    Exit(Length(S) - Length(T));
  A.Elements := ElementsOf(S);
  B.Elements := ElementsOf(T);
  Result := 0;
  for Level := 0 to LevelCount - 1 do
  begin
    Rewind(A, Level);
    Rewind(B, Level);
    Result := CompareLevel(A, B, Follows(A.Elements[0], Level, ByPosition));
    if Result <> 0 then
      Exit;
  end;
end;
