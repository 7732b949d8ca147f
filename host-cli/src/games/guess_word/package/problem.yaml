name: Guess the Word
uuid: e9581076-07e0-4b5e-a1bf-b2d256ab9fc3
source: After LeetCode problem 843
license: permission
rights_owner: Parlor (statement, data and code under MIT OR Apache-2.0)
validation: custom interactive
