{ A generic is checked even if nothing specializes it, as far as that can be done without its arguments. }
program GenericUnused;
{$mode objfpc}{$H+}
type
  generic TBox<T> = class
    Value: T;
    Count: Integr; { error: unknown identifier 'Integr' }
    procedure Fill;
  end;
  generic TEither<T> = record
    case Boolean of
      True: (Value: T) { error: variant part }
  end;
  generic THeir<T> = class(T) end; { error: needs a constraint }

procedure TBox.Fill;
var
  N: Integer;
begin
  Value.Anything(1);
  N := Value + 1;
  N := 'text'; { error: expected LongInt }
  Fil { error: unknown identifier 'Fil' }
end;

begin
end.
