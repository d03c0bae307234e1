% Shows the tables, and the readings behind them.
#include "readings.lp".

#show creature/1. #show defender/1. #show can_attack/2. #show stopped/3. #show counts/3.
#show at_most/3. #show at_least/3. #show binds/2. #show requirement/1. #show conditional/2.
#show incurs/3. #show price/5. #show debatable/1.
