{ test: differs fpc has no parameters in an exports clause }
library Wrong;

const
  Limit = 3;

procedure Work(N: LongInt);
begin
end;

procedure Both(N: LongInt); overload; begin end;
procedure Both(X: Double); overload; begin end;

exports
  Both, { error: is overloaded }
  Work,
  Missing, { error: unknown identifier 'Missing' }
  Limit, { error: only a global routine }
  Work(X: Double) name 'other', { error: only a global routine with these parameters }
  Work name '', { error: cannot be empty }
  Work; { error: 'Work' is exported twice }

end.
