{ The sort of every container, as a nested routine. The routine around it declares Order(I, J) and Swap(I, J).

  It is a quicksort that leaves equal items in the order that fpc's does. If that has taken about twice the work
  that random items need, a heap sort does the rest, so no input is quadratic. Of a string list, where
  fpc takes random pivots, only the order of two items is certain: KeepEqualPairs gives that. }
procedure SortItems(First, Last: SizeInt; KeepEqualPairs: Boolean = False);
const
  Negligible = 100000;
var
  Allowance: Int64;

  procedure SiftDown(Base, Parent, Count: SizeInt);
  var
    Child: SizeInt;
  begin
    while Parent < Count div 2 do
    begin
      Child := 2 * Parent + 1;
      if (Child + 1 < Count) and (Order(Base + Child, Base + Child + 1) < 0) then
        Inc(Child);
      if Order(Base + Parent, Base + Child) >= 0 then
        Exit;
      Swap(Base + Parent, Base + Child);
      Parent := Child;
    end;
  end;

  procedure HeapSort(Base, Count: SizeInt); noinline;
  var
    I: SizeInt;
  begin
    for I := Count div 2 - 1 downto 0 do
      SiftDown(Base, I, Count);
    for I := Count - 1 downto 1 do
    begin
      Swap(Base, Base + I);
      SiftDown(Base, 0, I);
    end;
  end;

  procedure SortRange(First, Last: SizeInt);
  var
    I, J, Pivot: SizeInt;
  begin
    while First < Last do
    begin
      if KeepEqualPairs and (Last = First + 1) then
      begin
        if Order(First, Last) > 0 then
          Swap(First, Last);
        Exit;
      end;
      Dec(Allowance, Last - First);
      if Allowance < 0 then
      begin
        HeapSort(First, Last - First + 1);
        Exit;
      end;
      I := First;
      J := Last;
      Pivot := First + (Last - First) div 2;
      repeat
        while (I < Last) and (Order(Pivot, I) > 0) do
          Inc(I);
        while (J > First) and (Order(Pivot, J) < 0) do
          Dec(J);
        if I > J then
          Break;
        Swap(I, J);
        if Pivot = I then
          Pivot := J
        else if Pivot = J then
          Pivot := I;
        Inc(I);
        Dec(J);
      until I > J;
      { Recursing into the smaller part keeps the stack shallow. }
      if J - First < Last - I then
      begin
        SortRange(First, J);
        First := I;
      end
      else
      begin
        SortRange(I, Last);
        Last := J;
      end;
    end;
  end;

begin
  if First >= Last then
    Exit;
  Allowance := Negligible + 3 * Int64(Last - First) * BsrQWord(Last - First);
  SortRange(First, Last);
end;
