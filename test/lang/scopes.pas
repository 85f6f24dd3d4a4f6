{ Which declaration a name means: shadowing, with, members against globals, and predefined names declared anew. }
{$mode objfpc}{$H+}
type
  TMachine = class
  public type
    TState = (Idle, Running);
    TLog = class
      const Limit = 2;
      class function Size: Integer;
    end;
  public
    State: TState;
    Gear: (Slow, Fast);
    Count: Integer;
    function Length: Integer;
    procedure Write(const S: string);
    procedure Show(N: Integer); overload;
  end;
  TRobot = class(TMachine)
    procedure Show(const S: string); overload;
  end;
  TInner = record Count, Extra: Integer end;
var
  Count: Integer = 1;

class function TMachine.TLog.Size: Integer; begin Result := Limit * SizeOf(TState) end;
function TMachine.Length: Integer; begin Result := System.Length('abc') + Count end;
procedure TMachine.Write(const S: string); begin System.Write('<', S, '>') end;
procedure TMachine.Show(N: Integer); begin Write('number') end;
procedure TRobot.Show(const S: string); begin Show(Length); Write(S) end;

procedure Shadows;
const
  Before = High(Byte);
type
  Integer = Byte;
const
  True = 0;
var
  Count: Integer;
  Ord, Exit: Char;

  function High: string;
  var
    Count: string;
  begin
    Count := 'inner';
    High := Count;
  end;

begin
  Count := Before;
  Ord := 'o';
  Exit := Ord;
  WriteLn(SizeOf(Count), True, Exit, High, Count, System.True);
end;

var
  Robot: TRobot;
  Inner: TInner;
  State: TMachine.TState;
begin
  Shadows;
  Robot := TRobot.Create;
  Robot.Count := 20;
  Inner.Count := 300;
  with Robot, Inner do
    Extra := Count + Length;
  with Inner, Robot do
    Extra := Extra + Count;
  State := Running;
  Robot.State := TMachine.TState.Idle;
  Robot.Gear := Fast;
  Robot.Show('text');
  Robot.Show(1);
  WriteLn(Inner.Extra, ' ', Count, State, Robot.State, Robot.Gear, TRobot.TLog.Size, TMachine.TLog.Limit);
  Robot.Free;
end.
