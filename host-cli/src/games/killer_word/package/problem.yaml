name: Killer Word
uuid: b4d8b1cd-e1f5-42ee-81fe-fec5a704962c
source: After Google Code Jam 2011, Round 1A, problem B
license: permission
rights_owner: Parlor (statement, data and code under MIT OR Apache-2.0)
validation: custom
