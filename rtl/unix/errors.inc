{ How BaseUnix and Unix report a failed call. }

function Checked(Outcome: PtrInt): PtrInt;
begin
  if not Failed(Outcome) then
    Exit(Outcome);
  Errno := -Outcome;
  Result := -1;
end;
