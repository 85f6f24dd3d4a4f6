type
  TShape = class
    Size: Integer; { error: is not a keyword in this mode }
  end;
begin
end.
