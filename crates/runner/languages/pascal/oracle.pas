// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.
program Oracle;

function Predict(Number, Previous: Integer): Integer;
begin
  Predict := (2 * Number - Previous + 999) mod 1000 + 1;
end;

var
  Number, Previous: Integer;
begin
  Previous := 0;
  ReadLn(Number);
  while Number <> 0 do
  begin
    WriteLn(Predict(Number, Previous));
    Flush(Output);
    Previous := Number;
    ReadLn(Number);
  end;
end.
