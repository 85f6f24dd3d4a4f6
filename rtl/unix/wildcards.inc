{ File names and patterns with * and ?, for SysUtils and Dos. }

function MatchesWildcards(Name, Mask: PChar): Boolean;
var
  Star: PChar = nil;
  Resume: PChar = nil;
begin
  while Name^ <> #0 do
    if Mask^ = '*' then
    begin
      Inc(Mask);
      Star := Mask;
      Resume := Name;
    end
    else if Mask^ in ['?', Name^] then
    begin
      Inc(Name);
      { A question mark takes a whole character of UTF-8. }
      while (Mask^ = '?') and (Name^ in [#$80..#$BF]) and (Name[-1] > #$7F) do
        Inc(Name);
      Inc(Mask);
    end
    else if Star = nil then
      Exit(False)
    else
    begin
      Inc(Resume);
      Name := Resume;
      Mask := Star;
    end;
  while Mask^ = '*' do
    Inc(Mask);
  Result := Mask^ = #0;
end;
