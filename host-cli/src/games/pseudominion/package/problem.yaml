name: Pseudominion
uuid: 935c9aba-fcdc-4f4d-81a3-6801115eda45
source: After Google Code Jam 2011, Round 1A, problem C
license: permission
rights_owner: Parlor (statement, data and code under MIT OR Apache-2.0)
validation: custom
