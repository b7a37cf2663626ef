"""Statistics: what each save says about this device's players, summed up or exported."""
