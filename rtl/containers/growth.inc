{ Room for Needed items. A list that grows in small steps gets more, so that it is seldom copied. }
function GrownCapacity(Capacity, Needed, Limit: SizeInt): SizeInt;
begin
  Result := Capacity + Capacity div 2;
  if (Result < Needed) or (Result > Limit) then
    Result := Needed;
end;
