program echo
  implicit none
  integer :: number
  do
    read (*, *) number
    if (number == 0) exit
    print *, number
  end do
end program echo
