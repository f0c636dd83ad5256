program mind
  open (10, file='MIND.OUT')
  write (10, '(a)') '5 0 C'
end program mind
