program CornersReceivers;
{$mode objfpc}{$modeswitch advancedrecords}{$M 65536, 0}
type
  TCounter = record
    N: Integer;
    procedure Step;
  end;
  TNoisy = class(TInterfacedObject)
    procedure Speak;
    destructor Destroy; override;
  end;
var
  Shared: Integer = 7; cvar;
  Other: Integer; external name 'Shared';

procedure TCounter.Step; begin Inc(N); WriteLn(N) end;
procedure TNoisy.Speak; [public, alias: 'speak']; begin WriteLn('spoken') end;
destructor TNoisy.Destroy; begin WriteLn('gone') end;
procedure Speak(Instance: Pointer); external name 'speak';

var
  I: IUnknown;
begin
  Default(TCounter).Step;
  Speak(nil);
  I := TNoisy.Create;
  with I do WriteLn(_AddRef, _Release);
  I := nil;
  case Boolean(Other) of
    True: WriteLn('true');
    False: WriteLn('false')
  end
end.
