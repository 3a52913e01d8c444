"""An experiment is one seeded, validated spec; there is a spec for each kind."""
