<?php
while ($number = (int) fgets(STDIN)) {
    echo $number, "\n";
}
