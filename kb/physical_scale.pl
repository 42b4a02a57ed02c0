% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
physical_scale(rigidness,'-'(6.0,3.35),0.35).
physical_scale(size,'-'(-0.41,0.75),0.075).
physical_scale(speed,'-'(0.85,0.6),0.09).
physical_scale(strength,'-'(4.5,2.7),0.35).
physical_scale(weight,'-'(-0.02,2.11),0.17).
