program Echo;
var
  number: longint;
begin
  readln(number);
  while number <> 0 do
  begin
    writeln(number);
    readln(number);
  end;
end.
