{ Floating-point control where there are no traps, and so nothing to set up. }

procedure SysInitFPU;
begin
end;

procedure SysResetFPU;
begin
end;

procedure MaskFloatTraps; inline;
begin
end;
