{ A nested routine for every list. The routine around it declares Order(I, J) and Swap(I, J). }
procedure SortRange(First, Last: Integer);
var
  I, J, Pivot: Integer;
begin
  while First < Last do
  begin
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
