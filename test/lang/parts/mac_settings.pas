unit mac_settings;
{$mode macpas}

interface

{$setc Level := 2 + 1}

implementation

{$setc Level := 0}
{$Z+}
var
  SharedCount: LongInt;
{$Z-}

begin
  SharedCount := 7;
end.
