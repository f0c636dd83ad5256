var
  Answers: Text;
begin
  Assign(Answers, 'MIND.OUT');
  Rewrite(Answers);
  WriteLn(Answers, '5 0 C');
  Close(Answers);
  ReadLn
end.
