players: {you: {battlefield: [Old Bog]}}
checks: [{could_produce: Old Bog, expect: {types: [G]}}]
