"""Making whodunits, and measuring them. See docs/concepts/cases.md."""
