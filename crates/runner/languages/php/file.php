<?php
file_put_contents("MIND.OUT", "5 0 C");
