! Predicts that the latest step comes again. Change `predict`.
! Predice que el último paso se repite. Cambia `predict`.
program oracle
  use iso_fortran_env, only: output_unit
  implicit none
  integer :: number, previous, status

  previous = 0
  do
    read (*, *, iostat=status) number
    if (status /= 0 .or. number == 0) exit
    print '(i0)', predict(number, previous)
    flush (output_unit)
    previous = number
  end do

contains

  integer function predict(number, previous)
    integer, intent(in) :: number, previous
    predict = modulo(2 * number - previous - 1, 1000) + 1
  end function predict
end program oracle
