% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
trait_union(active,[person,animal,vehicle,force,part,machine]).
trait_union(alive,[person,animal]).
trait_union(enclosure,[vessel,shelter,vehicle]).
trait_union(fluid,[liquid,gas]).
trait_union(hollow,[container,enclosure,gap,wearable,vehicle]).
trait_union(part,[limb]).
